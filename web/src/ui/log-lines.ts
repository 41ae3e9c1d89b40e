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

export interface LogLine extends LogEntry {
  startsEntry: boolean;
}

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
    const key = `${entry.tick} ${entry.seat}`;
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

/** The lines of the entries that pass. A search that finds one line of a trace gives the whole trace. */
export function logLines(entries: LogEntry[], { search, seat, faultsOnly }: LogFilter): LogLine[] {
  const matches = matcher(search);
  const lines: LogLine[] = [];
  for (const entry of entries) {
    if ((seat ?? entry.seat) !== entry.seat || (faultsOnly && entry.type !== "fault") || !matches(entry))
      continue;
    for (const [i, text] of entry.text.trimEnd().split(/\r?\n/).entries())
      lines.push({ tick: entry.tick, seat: entry.seat, type: entry.type, text, startsEntry: i === 0 });
  }
  return lines;
}
