import type { MatchRow } from "../match";

export interface Player {
  name: string;
  games: number;
  mean: number | null;
  low: number | null;
  high: number | null;
  unscored: number;
  failed: number;
  faults: number;
  ticks: number | null;
  points?: number;
  wins?: number;
  draws?: number;
  losses?: number;
  meanScore?: number | null;
  perSeat?: number | null;
  contribution?: number | null;
  contributionLow?: number | null;
  contributionHigh?: number | null;
  inseparable?: boolean;
  rank: number;
  outFromStart: number;
}

export interface Pair {
  first: string;
  second: string;
  difference: number | null;
  low: number | null;
  high: number | null;
  significant: boolean;
}

/** As `standings --json`. */
export interface Standings {
  game: string;
  measure: "score" | "points";
  higherIsBetter: boolean;
  matches: number;
  missing: number;
  failed: number;
  superseded: number;
  cautions: string[];
  skipped: { name: string; reason: string }[];
  unusable: { file: string; problem: string }[];
  playerSettings?: Record<string, Record<string, string>>;
  players: Player[];
  /** Each has only the parameters in which settings differ. */
  settings: { parameters: Record<string, string>; players: Player[] }[];
  pairs: Pair[];
}

/** What `/api/tournament/FOLDER/summary` answers. */
export interface Summary {
  standings: Standings;
  /** All of each setting's. */
  parameters: Record<string, string>[];
  failures: MatchRow[];
}

const twoDecimals = new Intl.NumberFormat("en", { minimumFractionDigits: 2, maximumFractionDigits: 2 });

export const fixed = (value?: number | null) =>
  value === null || value === undefined ? "–" : twoDecimals.format(value).replace(/^-(0.00)$/, "$1");

export const interval = (low?: number | null, high?: number | null) =>
  low === null || low === undefined ? "" : `${fixed(low)} to ${fixed(high)}`;

export const measureName = ({ measure }: Standings) => (measure === "points" ? "Points a game" : "Mean");

/** The least and the greatest of some values, and where any lies between them, from 0 to 1. */
export function scaleOf(values: (number | null)[]) {
  const known = values.filter((value) => value !== null).sort((a, b) => a - b);
  const [least = 0, most = 0] = [known[0], known.at(-1)];
  return { least, most, along: (value: number) => (most > least ? (value - least) / (most - least) : 0.5) };
}
