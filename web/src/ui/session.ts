import type { Drawing } from "../draw/scene";
import { Tracker } from "../draw/trails";
import { Replay } from "../format/replay";
import type { Source } from "../format/source";
import { drawingFor } from "../games";
import { Journal } from "./journal";
import { Playhead } from "./playhead";

const LIVE_POLL_MS = 400;

/** An open replay, and all that is needed to show it. A thin one has nothing to draw or play. */
export class Session {
  drawing?: Drawing;
  tracker?: Tracker;
  journal: Journal;
  readonly playhead: Playhead;
  private closed = false;

  private constructor(
    readonly replay: Replay,
    private readonly onChange: () => void,
    onError: (error: unknown) => void,
  ) {
    this.playhead = new Playhead(replay, onChange, onError);
    this.redraw();
    this.journal = new Journal(replay, this.drawing);
    this.playhead.ticksPerSecond = this.drawing?.ticksPerSecond ?? 1;
  }

  static async open(
    source: Source,
    tick: number,
    onChange: () => void,
    onError: (error: unknown) => void,
  ): Promise<Session> {
    const replay = await Replay.open(source);
    while (replay.isLive && replay.lastTick < 0) await pause().then(() => replay.grow());
    if (!replay.header.thin) await replay.seek(tick);
    return new Session(replay, onChange, onError);
  }

  /** Loads the notes, and then whatever is recorded until the match or the session ends. */
  async keepUp(): Promise<void> {
    await this.journal.loadNotes();
    this.onChange();
    while (this.replay.isLive && !this.closed) {
      await pause();
      if (!(await this.replay.grow())) continue;
      // A drawing reads the timeline once, and that comes with the summary.
      if (this.replay.summary) this.redraw();
      await this.journal.loadNotes();
      this.onChange();
    }
  }

  close(): void {
    this.closed = true;
    this.playhead.pause();
  }

  private redraw(): void {
    this.drawing = this.replay.header.thin ? undefined : drawingFor(this.replay);
    this.tracker = this.drawing && new Tracker(this.replay, this.drawing);
  }
}

function pause(): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, LIVE_POLL_MS));
}
