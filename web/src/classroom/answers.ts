/** What the class server answers. The records in `terrarium.classroom.api` describe the keys. */
import type { PostedRemark } from "../remarks/discussion";

export interface Course {
  title: string;
  game: string;
  now: string;
  you: string;
  instructor: boolean;
  problem?: string;
  groups: { name: string; active?: number }[];
  builtIns: string[];
  practice: { parameters: Record<string, string>; mostPlayers: number }[];
  limits: { handInBytes: number; replayBytes: number; diskBytes: number; usedBytes?: number };
  rounds: Round[];
}

export interface Round {
  name: string;
  deadline?: string;
  state: "open" | "closed" | "freezing" | "running" | "stopped" | "finished" | "published";
  versions: Record<string, number>;
  entries: Record<string, Entry>;
  parameters?: Record<string, string>[];
  tournament?: string;
  played?: number;
  matches?: number;
  messages?: string[];
}

export interface Entry {
  version?: number;
  reason: "on_time" | "extension" | "let_in" | "refused" | "late" | "none";
  late?: number;
  letIn?: number;
  extension?: string;
}

export interface Correction {
  at: string;
  by: string;
  round?: string;
  group?: string;
  text: string;
}

export interface Term {
  rounds: string[];
  results: Record<string, Record<string, { version?: number; status: string; rank?: number; mean?: number }>>;
}

export interface HandIn {
  group: string;
  version: number;
  at: string;
  name: string;
  entry?: string;
  settings?: Record<string, string>;
  bytes: number;
  state: "checking" | "accepted" | "refused" | "withdrawn";
  report?: string;
  active: boolean;
  hasFiles: boolean;
}

export interface Practice {
  id: number;
  group: string;
  at: string;
  seed?: string;
  parameters: Record<string, string>;
  players: { name: string; version?: number }[];
  state: "queued" | "playing" | "finished" | "failed";
  ahead?: number;
  replay?: string;
  seats?: string[];
  scores?: (number | null)[];
  faults?: number[];
  problem?: string;
}

export interface Share {
  id: number;
  from: string;
  to?: string;
  at: string;
  title: string;
  keepsNotes: boolean;
  state: "checking" | "shared" | "refused";
  verdict?: "verified" | "failed" | "unproven";
  report?: string;
  replay?: string;
  remarks?: PostedRemark[];
}

export interface Lists {
  handins: HandIn[];
  practice: Practice[];
  shares: Share[];
  corrections: Correction[];
}

/** The class at one time. A list that the page does not need is empty. */
export interface Answers extends Lists {
  course: Course;
}
