import { html, nothing } from "lit";
import type { Discussion, PostedRemark } from "../../remarks/discussion";
import { link } from "../../site/api";
import type { Practice, Share } from "../answers";
import { confirmed } from "../confirm";
import { postJson, send } from "../requests";

/** A shared replay's remarks, for the viewer. `refresh` reads them again. */
export const shareDiscussion = ({ id, from, to, remarks = [] }: Share, refresh: () => void) =>
  discussionAt(
    `shares/${id}`,
    remarks,
    to ? `${from}, ${to} and the instructor` : "the whole class",
    refresh,
  );

export const practiceDiscussion = (
  { id, group, remarks = [] }: Practice & Pick<Share, "remarks">,
  refresh: () => void,
) =>
  discussionAt(
    `practice/${id}`,
    remarks,
    `${group}, the instructor and whoever the match is shared with`,
    refresh,
  );

function discussionAt(
  path: string,
  remarks: PostedRemark[],
  readers: string,
  refresh: () => void,
): Discussion {
  return {
    remarks,
    audience: `It is posted under your name, for ${readers}.`,
    async post({ tick, text, entity }) {
      await postJson(`${path}/remarks`, { tick, text, entity: entity || undefined }).finally(refresh);
    },
    async takeBack({ id, tick }) {
      if (
        await confirmed(`Take back the remark on tick ${tick}?`, "It will be gone for everyone.", "Take back")
      )
        await send("DELETE", `${path}/remarks/${id}`).finally(refresh);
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
