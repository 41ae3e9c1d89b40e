import { byTick } from "./by-tick";
import { decodeEvent, isFault, scanEvents } from "./events";
import type { ReplayFile } from "./file";
import type { Pace } from "./pace";
import type { GameEvent } from "./world";

/** A summary lists no more of the game's own events than this. */
const SUMMARY_EVENTS = 2000;
const MAX_EVENTS = 500_000;

/** The faults, and the events that belong on the timeline: the summary's at once, and the rest when `complete` has read them. */
export class Highlights {
  /** In order of tick. Those from the summary may lie in missing ticks. */
  all: GameEvent[];
  /** The tick at which reading gave up, if there are too many to hold. */
  stoppedAt?: number;
  private readonly found: GameEvent[] = [];
  private readUpTo = -1;

  constructor(private readonly file: ReplayFile) {
    this.all = this.summarised();
  }

  async complete(pace: Pace): Promise<void> {
    const { file, found } = this;
    const summarised = this.summarised();
    const faults = summarised.filter(isFault).length;
    const allFaults = file.summary?.seats.reduce((sum, seat) => sum + seat.faults, 0);
    if (faults === allFaults && summarised.length - faults < SUMMARY_EVENTS) {
      if (this.all.length !== summarised.length) this.all = summarised;
      return;
    }
    for await (const events of scanEvents(file, this.readUpTo + 1, 1, (kind) => kind.onTimeline, pace)) {
      if (found.length >= MAX_EVENTS) {
        this.stoppedAt = this.readUpTo;
        break;
      }
      for (const event of events) found.push(event);
      this.readUpTo = events[0]!.tick;
    }
    this.readUpTo = this.stoppedAt ?? file.lastTick;
    this.all = [...found, ...summarised.filter(({ tick }) => tick > this.readUpTo || !file.has(tick))].sort(
      byTick,
    );
  }

  private summarised(): GameEvent[] {
    const { summary, schema } = this.file;
    return (summary?.timeline ?? []).map(({ tick, event }) => decodeEvent(schema, tick, event!));
  }
}
