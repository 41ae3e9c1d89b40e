import { type Drawing, seatColour } from "../draw/scene";
import { between, byTick } from "../format/by-tick";
import { isFault } from "../format/events";
import type { Replay, SeatNote } from "../format/replay";
import type { GameEvent } from "../format/world";
import { Note_Type } from "../generated/replay_pb";
import type { Remarks } from "../remarks/remarks";
import type { Mark } from "./timeline";
import { eventText } from "./words";

const HIGHLIGHT = "#d98324";

/** Its text is made only if it is wanted, since there may be very many. */
export class EventMark implements Mark {
  readonly tick: number;
  readonly shape: Mark["shape"];
  readonly colour: string;
  private words?: string;

  constructor(readonly event: GameEvent) {
    this.tick = event.tick;
    this.shape = isFault(event) ? "fault" : "event";
    this.colour = isFault(event) ? "var(--alarm)" : HIGHLIGHT;
  }

  get text(): string {
    this.words ??= eventText(this.event);
    return this.words;
  }
}

/** What happened and what players wrote, in the ticks that the file has. Each list is in order of tick. */
export class Journal {
  marks: Mark[] = [];
  faults: GameEvent[] = [];
  violations: Mark[] = [];
  notes: SeatNote[] = [];
  /** The notes of the seats that are switched on. */
  shownNotes: SeatNote[] = [];
  hasReadNotes = false;
  private seatsWithNotes = new Set<number>();
  private readonly hidden = new Set<number>();

  constructor(
    private readonly replay: Replay,
    private readonly remarks: Remarks,
    private readonly drawing?: Drawing,
  ) {
    this.refresh();
  }

  take(notes: SeatNote[]): void {
    if (this.hasReadNotes && notes.length === this.notes.length) return;
    this.hasReadNotes = true;
    this.notes = notes;
    this.seatsWithNotes = new Set(notes.map((note) => note.seat));
    this.refresh();
  }

  markViolations(violations: Mark[]): void {
    if (violations === this.violations || violations.length + this.violations.length === 0) return;
    this.violations = violations;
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
    return between(this.shownNotes, tick, tick);
  }

  refresh(): void {
    const { file, highlights, summary } = this.replay;
    const exists = ({ tick }: { tick: number }) => file.has(tick);
    const events = highlights.all.filter(exists);
    this.faults = events.filter(isFault);
    this.shownNotes = this.notes.filter((note) => this.shows(note.seat) && exists(note));
    const others = this.shownNotes
      .filter((note) => note.type === Note_Type.MARK)
      .map(
        ({ tick, text, seat }): Mark => ({
          tick,
          text,
          colour: seatColour(seat, this.drawing),
          shape: "note",
        }),
      );
    if (summary?.violation) {
      const { tick, invariant } = summary.violation;
      others.push({ tick, text: `The invariant ${invariant} broke`, colour: "var(--alarm)", shape: "fault" });
    }
    this.marks = [
      ...events.map((event) => new EventMark(event)),
      ...[...others, ...this.violations, ...this.remarks.marks()].filter(exists),
    ].sort(byTick);
  }
}
