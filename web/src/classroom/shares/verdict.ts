import { html, nothing } from "lit";
import type { Share } from "../answers";
import { badge, type Tone } from "../words";

const VERDICTS: Record<NonNullable<Share["verdict"]>, [string, Tone]> = {
  verified: ["Verified", "good"],
  failed: ["Failed verification", "bad"],
  unproven: ["Unproven", "warning"],
};

export function verdictBadge({ state, verdict }: Share) {
  if (state === "checking") return badge("Checking…", "pending");
  return state === "shared" && verdict ? badge(...VERDICTS[verdict]) : badge("Refused", "bad");
}

export const routeText = ({ from, to, keepsNotes }: Share) =>
  `From ${from} to ${to ?? "the class"}${keepsNotes ? ", with notes" : ""}`;

/** The line above a shared replay, which opens to give the verdict's grounds. */
export const verdictNotice = (share: Share) => html`<details>
  <summary><b>${share.title}</b> ${verdictBadge(share)} <span class="aside">${routeText(share)}</span></summary>
  ${share.report ? html`<pre tabindex="0">${share.report}</pre>` : nothing}
</details>`;
