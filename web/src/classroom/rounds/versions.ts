import { html } from "lit";
import type { Answers, Round } from "../answers";
import { isAfter } from "../words";

/** Each group's version in a round. For the instructor, late ones and groups with none stand out. */
export function roundVersions(round: Round, answers: Answers) {
  const { groups, instructor } = answers.course;
  const chip = ({ name }: { name: string }) => {
    const version = round.versions[name];
    const late = lateVersion(round, answers, name);
    const lateText = late && (late === version ? ", late" : `, v${late} is late`);
    return html`<li class=${late ? "warning" : version ? "" : "bad"}><b>${name}</b> ${version ? `v${version}` : "none"}${lateText}</li>`;
  };
  return html`<ul class="chips" aria-label="Versions in ${round.name}">${groups.filter(({ name }) => instructor || round.versions[name]).map(chip)}</ul>`;
}

/** The late version that plays, or that would if the round were frozen with late hand-ins. */
export function lateVersion(round: Round, { handins }: Answers, group: string): number | undefined {
  const { deadline, state, versions } = round;
  const handIn = handins.find(
    (each) => each.group === group && (state === "open" ? each.active : each.version === versions[group]),
  );
  return handIn && deadline && isAfter(handIn.at, deadline) ? handIn.version : undefined;
}

export const versionsText = ({ versions }: Round) =>
  Object.entries(versions)
    .map(([group, version]) => `${group} v${version}`)
    .join(" · ");
