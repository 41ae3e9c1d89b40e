/** A match in a list, as `/api/library` gives it. `MatchRow.java` describes the keys. */
export interface MatchRow {
  replay?: string;
  error?: string;
  failure?: string;
  game?: string;
  seed?: string;
  parameters?: Record<string, string>;
  seats?: string[];
  scores?: (number | null)[];
  faults?: number[];
  unfinished?: boolean;
  cooperative?: boolean;
  higherIsBetter?: boolean;
  tournament?: string;
  superseded?: boolean;
}

export type Result = "won" | "drawn" | "lost";

/** A player of a match, with the mean score of its seats. */
export interface Side {
  player: string;
  /** Tells it from the other sides, even if one player has them all. */
  label: string;
  score: number | null;
  faults: number;
  /** Only a finished match between rivals has one. */
  result?: Result;
}

/** A number of which more is better. As in the standings, no score is worst. */
export const meritOf = (score: number | null, higherIsBetter = true) =>
  score === null ? -Number.MAX_SAFE_INTEGER : higherIsBetter ? score : -score;

/** In the order of their seats. */
export function sidesOf(match: MatchRow): Side[] {
  const { seats = [], scores = [], faults = [], cooperative, higherIsBetter } = match;
  const againstItself =
    cooperative === false && seats.length > 1 && scores.length > 0 && new Set(seats).size === 1;
  const labels = againstItself ? seats.map((name, seat) => `${name} (seat ${seat})`) : seats;
  const sides = [...new Set(labels)].map((label): Side => {
    const own = (value: number | null, seat: number): value is number =>
      value !== null && labels[seat] === label;
    const scored = scores.filter(own);
    return {
      player: seats[labels.indexOf(label)]!,
      label,
      score: scored.length === 0 ? null : sum(scored) / scored.length,
      faults: sum(faults.filter(own)),
    };
  });
  if (cooperative !== false || sides.length < 2 || match.unfinished || match.failure !== undefined)
    return sides;
  const best = Math.max(...sides.map(({ score }) => meritOf(score, higherIsBetter)));
  const leaders = sides.filter(({ score }) => meritOf(score, higherIsBetter) === best);
  for (const side of sides)
    side.result = !leaders.includes(side) ? "lost" : leaders.length > 1 ? "drawn" : "won";
  return sides;
}

export const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

export const scoreText = (score: number | null) =>
  score === null ? "none" : String(Math.round(100 * score) / 100);
