/** What `/api/tournament/FOLDER/picture-NAME` answers. docs/routes.md lists the names. */

export interface Overview {
  game: string;
  measure: "score" | "points";
  higherIsBetter: boolean;
  cooperative: boolean;
  matches: number;
  /** How many of the matches have a replay here. A hand-out holds only its group's. */
  held: number;
  firstReplay: string | null;
  /** Best first. */
  players: { name: string; number: number; matches: number; held: number }[];
  settings: Record<string, string>[];
}

export interface Match {
  number: number;
  replay: string;
  setting: number;
  /** The answer's `seed` is a number, which is rounded when it has over 15 digits. */
  seedText: string;
  seats: string[];
  scores: (number | null)[];
}

export interface Interval {
  low: number | null;
  high: number | null;
}

export interface ScorePoint extends Interval {
  value: string;
  player: string;
  games: number;
  mean: number | null;
}

export interface Curves {
  parameter: string;
  points: ScorePoint[];
}

export interface Pair extends Interval {
  first: string;
  second: string;
  difference: number | null;
  significant: boolean;
}

export interface Pairs {
  leads: Pair[];
  partners: Pair[];
}

/** A bar or a cell, with the matches that gave it most. The entity is -1 if there is none. */
export interface Bin {
  count: number;
  matches: number;
  examples: [match: number, count: number, tick: number, entity: number][];
}

export type Unread = { problem: string; matches: number }[];

export interface Faults {
  bars: (Bin & { player: string; cause: string })[];
  unread: Unread;
}

export interface Shortfall {
  player: string;
  score: number | null;
  predicted: number | null;
  match: Match;
}

export interface Layer {
  name: string;
  event: boolean;
  highlighted: boolean;
  owned: boolean;
  subject: string;
  unit: string;
}

export interface Grid {
  cellSize: number;
  x: [number, number] | null;
  y: [number, number] | null;
  whole: boolean;
  period: number;
  lastTick: number;
}

export interface Maps {
  matches: number;
  unread: Unread;
  gameInstalled: boolean;
  samples: number;
  grid: Grid;
  layers: Layer[];
}

export interface LayerTotals {
  cells: (Bin & { column: number; row: number })[];
  periods: (Bin & { period: number })[];
}
