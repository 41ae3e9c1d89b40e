import type { Header } from "../generated/replay_pb";

/** What a replay says of the seats whose actions it lacks, in Java's words. Undefined if it lacks none. */
export function hiddenCode(seats: Header["seats"]): string | undefined {
  const names = new Set(seats.filter(({ actionsHidden }) => actionsHidden).map(({ name }) => `seat ${name}`));
  if (names.size === 0) return undefined;
  return `This replay hides the brain (code) of ${[...names].join(" and ")}, and so cannot be re-run.`;
}
