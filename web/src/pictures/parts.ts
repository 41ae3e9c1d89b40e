/** The small pieces that the sections of pictures share. */
import { html } from "lit";
import { awaited } from "../site/awaited";
import { messageOfError } from "../ui/words";
import type { Unread } from "./answers";
import { matchCount } from "./text";

export const remark = (text: string) => html`<p class="aside remark">${text}</p>`;

export const unreadNotice = (unread: Unread) =>
  unread.map(
    ({ matches, problem }) => html`<p class="problem remark">Left out ${matchCount(matches)}: ${problem}</p>`,
  );

/** The pictures that some work makes of a tournament's data and a choice. */
export function drawn(data: object, choice: unknown[], work: () => Promise<unknown>, waiting = "Loading…") {
  const failure = (error: unknown) =>
    html`<p class="problem remark" role="alert">This picture could not be made: ${messageOfError(error)}</p>`;
  return awaited(
    data,
    JSON.stringify(choice),
    () => work().catch(failure),
    html`<p class="aside remark waiting">${waiting}</p>`,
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
