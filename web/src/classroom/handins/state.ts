import type { Course, HandIn } from "../answers";
import { badge } from "../words";

export function stateBadge({ state, active }: HandIn) {
  if (state === "checking") return badge("Checking…", "pending");
  if (state === "refused") return badge("Refused", "bad");
  if (state === "withdrawn") return badge("Withdrawn", "plain");
  return active ? badge("Active", "good") : badge("Accepted", "plain");
}

/** Marks a version that is too late for a round which has no results yet, or that plays in spite of that. */
export const lateBadges = ({ group, version, at }: HandIn, { rounds }: Course) =>
  rounds
    .filter(({ state, entries, deadline }) => {
      const entry = entries[group];
      const closing = entry?.extension ?? deadline;
      const isLate = entry?.late === version || (!!closing && Date.parse(at) > Date.parse(closing));
      return (isLate && state !== "published") || (entry?.reason === "let_in" && entry.version === version);
    })
    .map(({ name }) => badge(`Late for ${name}`, "warning"));
