import { html, nothing } from "lit";
import type { Course, Round } from "../answers";
import { isAfter, timeBetween, timeWithZone } from "../words";

/** For a group with an extension, its own. */
const deadlineFor = ({ deadline, entries }: Round, { you }: Course) => entries[you]?.extension ?? deadline;

/** The time left is by the server's clock, which is the one that counts. */
export function deadlineText(round: Round, course: Course) {
  const deadline = deadlineFor(round, course);
  if (!deadline) return "No deadline";
  const when = html`${timeWithZone(deadline)}${deadline === round.deadline ? "" : ", by your extension"}`;
  if (!takesHandIns(round, course)) return html`Deadline ${when}`;
  return html`Due ${when} · <b class="unbroken">${timeBetween(course.now, deadline)} left</b>`;
}

export function takesHandIns(round: Round, course: Course): boolean {
  const deadline = deadlineFor(round, course);
  return round.state === "open" && !(deadline && isAfter(course.now, deadline));
}

/** What a group has in a round. */
export function ownVersionText(round: Round, course: Course): string {
  const { version, reason, late } = round.entries[course.you] ?? {};
  const tooLate = late && round.state !== "published" ? ` Version ${late} became active too late.` : "";
  if (version)
    return `Your version ${version} ${round.state === "published" ? "played" : "will play"}.${tooLate}`;
  if (takesHandIns(round, course)) return "You have no player in it yet.";
  const deadline = deadlineFor(round, course);
  if (reason === "refused")
    return `You have no player in it, since what you handed in was refused.${tooLate}`;
  return deadline && isAfter(course.now, deadline)
    ? "You had no player in time for it."
    : "It was frozen before you had a player. The instructor can reopen it.";
}

/** Each parameter once, with all the values that it has. */
export function parametersText({ parameters = [] }: Round): string {
  const names = new Set(parameters.flatMap((setting) => Object.keys(setting)));
  return [...names]
    .map((name) => `${name} ${[...new Set(parameters.map((setting) => setting[name]))].join(", ")}`)
    .join(" · ");
}

export const comingRounds = (course: Course) => course.rounds.filter((round) => takesHandIns(round, course));

/** The round that a hand-in made now is for. */
export function nextRound(course: Course) {
  const [round] = comingRounds(course);
  if (!round) return nothing;
  return html`<div class="banner ${round.versions[course.you] ? "good" : "warning"}"><div class="line">
    <h2>Next round: ${round.name}</h2><span>${ownVersionText(round, course)}</span>
    <span class="end">${deadlineText(round, course)}</span>
  </div></div>`;
}
