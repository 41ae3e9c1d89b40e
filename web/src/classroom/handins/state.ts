import { nothing } from "lit";
import type { Course, HandIn } from "../answers";
import { badge, isAfter } from "../words";

export function stateBadge({ state, active }: HandIn) {
  if (state === "checking") return badge("Checking…", "pending");
  if (state === "refused") return badge("Refused", "bad");
  return active ? badge("Active", "good") : badge("Accepted", "plain");
}

/** Marks a hand-in that missed the deadline of a round which has no results yet, or that played in spite of it. */
export function lateBadges({ at, group, version, state }: HandIn, { rounds }: Course) {
  if (state === "refused") return nothing;
  return rounds
    .filter(({ deadline }) => deadline && isAfter(at, deadline))
    .filter((round) => ["open", "closed"].includes(round.state) || round.versions[group] === version)
    .map(({ name }) => badge(`Late for ${name}`, "warning"));
}
