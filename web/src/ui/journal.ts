import { html, nothing, type TemplateResult } from "lit";
import { type Drawing, seatColour } from "../draw/scene";
import type { Replay, SeatNote } from "../format/replay";
import type { GameEvent } from "../format/world";
import { Note_Type } from "../generated/replay_pb";
import type { Remarks } from "../remarks/remarks";
import type { Mark } from "./timeline";
import { eventText } from "./words";

const LOG_LINES = 6;
const EVENTS_LISTED = 8;
const HIGHLIGHT = "#d98324";

export function markOf(event: GameEvent): Mark {
  const isFault = event.kind.name === "fault";
  return {
    tick: event.tick,
    text: eventText(event),
    colour: isFault ? "var(--alarm)" : HIGHLIGHT,
    shape: isFault ? "fault" : "event",
  };
}

/** What happened and what players wrote: the timeline's marks, the log, and players' drawings. */
export class Journal {
  marks: Mark[] = [];
  notes: SeatNote[] = [];
  private byTick = new Map<number, SeatNote[]>();
  private log: SeatNote[] = [];
  private seatsWithNotes = new Set<number>();
  private readonly hidden = new Set<number>();

  constructor(
    private readonly replay: Replay,
    private readonly remarks: Remarks,
    private readonly drawing?: Drawing,
  ) {
    this.refresh();
  }

  async loadNotes(): Promise<void> {
    this.notes = await this.replay.notes();
    this.seatsWithNotes = new Set(this.notes.map((note) => note.seat));
    this.refresh();
  }

  hasNotes(seat: number): boolean {
    return this.seatsWithNotes.has(seat);
  }

  shows(seat: number): boolean {
    return !this.hidden.has(seat);
  }

  toggle(seat: number): void {
    if (!this.hidden.delete(seat)) this.hidden.add(seat);
    this.refresh();
  }

  notesAt(tick: number): SeatNote[] {
    return this.byTick.get(tick) ?? [];
  }

  /** This tick's events, stack traces and marks, then the last few lines that players logged. */
  render(): TemplateResult {
    const { tick, events } = this.replay.world;
    const end = this.log.findLastIndex((note) => note.tick <= tick) + 1;
    const lines = this.log.slice(Math.max(0, end - Math.max(LOG_LINES, this.notesAt(tick).length)), end);
    const told = this.notesAt(tick).filter(
      (note) => note.type === Note_Type.FAULT || note.type === Note_Type.MARK,
    );
    const line = (note: SeatNote) =>
      html`<pre .style=${`--seat: ${seatColour(note.seat, this.drawing)}`}><span class="aside">${note.tick} </span>${note.text}</pre>`;
    return html`<section class="events">
        <h2>This tick</h2>
        ${events.length + told.length === 0 ? html`<p class="aside">No events.</p>` : nothing}
        ${events.slice(0, EVENTS_LISTED).map((event) => html`<p class=${event.kind.name === "fault" ? "problem" : ""}>${eventText(event)}</p>`)}
        ${events.length > EVENTS_LISTED ? html`<p class="aside">And ${events.length - EVENTS_LISTED} more.</p>` : nothing}
        ${told.map(line)}
      </section>
      ${lines.length > 0 ? html`<section class="log"><h2>Log</h2>${lines.map(line)}</section>` : nothing}`;
  }

  refresh(): void {
    const shown = this.notes.filter((note) => this.shows(note.seat));
    this.log = shown.filter((note) => note.type === Note_Type.LOG);
    this.byTick = new Map();
    for (const note of shown) {
      if (!this.byTick.has(note.tick)) this.byTick.set(note.tick, []);
      this.byTick.get(note.tick)!.push(note);
    }
    const happened = this.replay.timeline().map(markOf);
    const marked = shown
      .filter((note) => note.type === Note_Type.MARK)
      .map(
        ({ tick, text, seat }): Mark => ({
          tick,
          text,
          colour: seatColour(seat, this.drawing),
          shape: "note",
        }),
      );
    this.marks = [...happened, ...marked, ...this.remarks.marks()].sort((a, b) => a.tick - b.tick);
  }
}
