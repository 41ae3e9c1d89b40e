import { html, nothing } from "lit";
import type { Discussion } from "../../remarks/discussion";
import { link } from "../../site/api";
import type { Share } from "../answers";
import { postJson } from "../requests";

/** A shared replay's remarks, for the viewer. `refresh` reads them again. */
export function discussionOf({ id, from, to, remarks = [] }: Share, refresh: () => void): Discussion {
  return {
    remarks,
    audience: `It is posted under your name, for ${to ? `${from}, ${to} and the instructor` : "the whole class"}.`,
    async post({ tick, text, entity }) {
      await postJson(`shares/${id}/remarks`, { tick, text, entity: entity || undefined }).finally(refresh);
    },
  };
}

/** The remarks in the order they were made, each with a link to its tick. */
export function discussionList({ replay, remarks = [] }: Share) {
  if (!replay || remarks.length === 0) return nothing;
  return html`<ol class="discussion" aria-label="Discussion">${remarks.map(
    ({ tick, text, by, entity }) => html`<li>
      <b>${by}</b> <a href=${link({ replay, tick: String(tick), ...(entity && { select: entity }) })}>Tick ${tick}${entity ? `, ${entity.replace(":", " ")}` : ""}</a>
      <p class="reason">${text}</p>
    </li>`,
  )}</ol>`;
}
