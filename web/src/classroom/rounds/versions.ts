import { html } from "lit";
import type { Answers, Entry, Round } from "../answers";

const REASONS: Record<Entry["reason"], string> = {
  on_time: "",
  extension: ", by extension",
  let_in: ", late",
  refused: ", refused",
  late: "",
  none: "",
};

/** Each group's version in a round. For the instructor, late ones and groups with none stand out. */
export function roundVersions(round: Round, { course }: Answers) {
  const chip = (name: string) => {
    const version = round.versions[name];
    const { reason, late }: Entry = round.entries[name] ?? { reason: "on_time" };
    const remark = REASONS[reason] + (late && round.state !== "published" ? `, v${late} is late` : "");
    return html`<li class=${version ? (remark ? "warning" : "") : "bad"}><b>${name}</b> ${version ? `v${version}` : "none"}${remark}</li>`;
  };
  return html`<ul class="chips" aria-label="Versions in ${round.name}">${Object.keys(course.instructor ? round.entries : round.versions).map(chip)}</ul>`;
}

export const versionsText = ({ versions }: Round) =>
  Object.entries(versions)
    .map(([group, version]) => `${group} v${version}`)
    .join(" · ");
