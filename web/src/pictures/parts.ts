/** The small pieces that the sections of pictures share. */
import { html } from "lit";
import { guard } from "lit/directives/guard.js";
import { until } from "lit/directives/until.js";
import { messageOfError } from "../ui/words";
import type { Unread } from "./answers";
import { matchCount } from "./text";

export const remark = (text: string) => html`<p class="aside remark">${text}</p>`;

export const unreadNotice = (unread: Unread) =>
  unread.map(
    ({ matches, problem }) => html`<p class="problem remark">Left out ${matchCount(matches)}: ${problem}</p>`,
  );

/** What some work leads to, made again only when one of its inputs changes. */
export function awaited(inputs: unknown[], work: () => Promise<unknown>, waiting = "Loading…") {
  const failure = (error: unknown) =>
    html`<p class="problem remark" role="alert">This picture could not be made: ${messageOfError(error)}</p>`;
  return guard(inputs, () =>
    until(work().catch(failure), html`<p class="aside remark waiting">${waiting}</p>`),
  );
}

export function menu(
  label: string,
  options: [value: string, text: string][],
  value: string,
  choose: (value: string) => void,
) {
  return html`<label>${label} <select aria-label=${label} @change=${({ target }: Event) => choose((target as HTMLSelectElement).value)}>
    ${options.map(([each, text]) => html`<option value=${each} .selected=${each === value}>${text}</option>`)}
  </select></label>`;
}
