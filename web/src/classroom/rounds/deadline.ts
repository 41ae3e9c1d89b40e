import { html, nothing } from "lit";
import type { Course, Round } from "../answers";
import { isAfter, timeBetween, timeWithZone } from "../words";

/** The time left is by the server's clock, which is the one that counts. */
export function deadlineText({ deadline, state }: Round, { now }: Course) {
  if (!deadline) return "No deadline";
  if (isAfter(now, deadline) || state !== "open") return html`Deadline ${timeWithZone(deadline)}`;
  return html`Due ${timeWithZone(deadline)} · <b class="unbroken">${timeBetween(now, deadline)} left</b>`;
}

export const takesHandIns = ({ state, deadline }: Round, { now }: Course) =>
  state === "open" && !(deadline && isAfter(now, deadline));

/** What a group has in a round. */
export function ownVersionText(round: Round, course: Course): string {
  const version = round.versions[course.you];
  if (round.state === "published")
    return version ? `Your version ${version} played.` : "You had no player in it.";
  if (version) return `Your version ${version} will play.`;
  return takesHandIns(round, course) ? "You have no player in it yet." : "You had no player in time for it.";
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
