import { byTick } from "../format/by-tick";
import type { SeatNote } from "../format/replay";
import type { GameEvent } from "../format/world";
import { Note_Type } from "../generated/replay_pb";
import { eventText, matcher } from "./words";

/** One thing that a player logged or marked, or one fault with its stack trace. */
export interface LogEntry {
  tick: number;
  seat: number;
  text: string;
  type: "log" | "mark" | "fault";
}

/** One row of the log. A long line takes several, and a trace has one that folds it. */
export interface LogRow extends LogEntry {
  role: "starts" | "line" | "continues" | "fold";
}

export interface LogLayout {
  columns: number;
  /** By `traceKey`. */
  unfolded: Set<string>;
}

export const traceKey = ({ tick, seat }: LogEntry) => `${tick} ${seat}`;

export interface LogFilter {
  search: string;
  seat?: number;
  faultsOnly: boolean;
}

/** A fault is an event, which is public. Its trace is a note, which the file may lack. */
export function logEntries(notes: SeatNote[], faults: GameEvent[]): LogEntry[] {
  const untold = new Map<string, LogEntry[]>();
  for (const fault of faults) {
    const entry: LogEntry = {
      tick: fault.tick,
      seat: Number(fault.values.seat),
      text: eventText(fault),
      type: "fault",
    };
    const key = traceKey(entry);
    untold.set(key, [...(untold.get(key) ?? []), entry]);
  }
  const entries: LogEntry[] = [];
  for (const { tick, seat, text, type } of notes) {
    if (type === Note_Type.LOG || type === Note_Type.MARK) {
      entries.push({ tick, seat, text, type: type === Note_Type.LOG ? "log" : "mark" });
    } else if (type === Note_Type.FAULT) {
      const fault = untold.get(`${tick} ${seat}`)?.shift();
      entries.push({ tick, seat, text: fault ? `${fault.text}\n${text}` : text, type: "fault" });
    }
  }
  return entries.concat([...untold.values()].flat()).sort(byTick);
}

/** The entries that pass, as rows. A search that finds one line of a trace gives the whole trace, unfolded. */
export function logRows(
  entries: LogEntry[],
  { search, seat, faultsOnly }: LogFilter,
  { columns, unfolded }: LogLayout,
): { rows: LogRow[]; lineCount: number } {
  const matches = matcher(search);
  const rows: LogRow[] = [];
  let lineCount = 0;
  for (const entry of entries) {
    if ((seat ?? entry.seat) !== entry.seat || (faultsOnly && entry.type !== "fault") || !matches(entry))
      continue;
    const add = (text: string, role: LogRow["role"]) =>
      rows.push({ tick: entry.tick, seat: entry.seat, type: entry.type, text, role });
    const lines = entry.text.trimEnd().replaceAll("\t", "  ").split(/\r?\n/);
    const brief = entry.type === "fault" && !search.trim() ? essenceOf(lines) : lines;
    const folds = lines.length - brief.length > 1;
    const isFolded = folds && !unfolded.has(traceKey(entry));
    lineCount += lines.length;
    for (const [i, line] of (isFolded ? brief : lines).entries()) {
      for (const [j, part] of wrapped(line, columns).entries())
        add(part, j > 0 ? "continues" : i > 0 ? "line" : "starts");
    }
    if (folds) add(isFolded ? `${lines.length - brief.length} more lines` : "Fold the trace", "fold");
  }
  return { rows, lineCount };
}

/** A trace's messages, and the call that failed: Java gives that first, and Python last. */
function essenceOf(trace: string[]): string[] {
  const first = trace.findIndex((line) => line.startsWith(" "));
  const python = trace.findLastIndex((line) => line.startsWith('  File "'));
  return trace.filter((line, i) => !line.startsWith(" ") || (python >= 0 ? i >= python : i === first));
}

/** From here on come the scripts and emoji that take two columns. */
const WIDE = 0x1100;

/** Breaks a line after a space where it can. */
function wrapped(line: string, columns: number): string[] {
  const parts: string[] = [];
  let [start, space, used] = [0, 0, 0];
  for (let at = 0; at < line.length; ) {
    const code = line.codePointAt(at)!;
    used += code < WIDE ? 1 : 2;
    if (used > columns) {
      const end = space - start > columns / 2 ? space : at;
      parts.push(line.slice(start, end));
      [start, at, used] = [end, end, 0];
    } else {
      at += code > 0xffff ? 2 : 1;
      if (code === 0x20) space = at;
    }
  }
  return [...parts, line.slice(start)];
}
