import { registeredDrawing, registrations, scriptHasRun } from "../draw/registry";
import type { Drawing } from "../draw/scene";
import { scriptedDrawing } from "../draw/scripted";
import { Tracker } from "../draw/trails";
import { Replay } from "../format/replay";
import type { Source } from "../format/source";
import { drawingFor } from "../games";
import { Remarks } from "../remarks/remarks";
import { offeredSpeed } from "./controls";
import { Journal } from "./journal";
import { Playhead } from "./playhead";

const LIVE_POLL_MS = 400;

/** An open replay, and all that is needed to show it. A thin one has nothing to draw or play. */
export class Session {
  drawing?: Drawing;
  /** Why the game's own picture is not shown, if it should be. */
  drawingProblem = "";
  tracker?: Tracker;
  journal: Journal;
  readonly playhead: Playhead;
  readonly remarks: Remarks;
  private closed = false;

  private constructor(
    readonly replay: Replay,
    private readonly onChange: () => void,
    onError: (error: unknown) => void,
  ) {
    this.playhead = new Playhead(replay, onChange, onError);
    this.redraw();
    this.remarks = new Remarks(replay, () => {
      this.journal.refresh();
      onChange();
    });
    this.journal = new Journal(replay, this.remarks, this.drawing);
    this.playhead.ticksPerSecond = offeredSpeed(this.drawing?.ticksPerSecond ?? 1);
    registrations.addEventListener(replay.header.game, this.onRegistered);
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
    await scriptHasRun(replay.header.game);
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
    registrations.removeEventListener(this.replay.header.game, this.onRegistered);
  }

  private readonly onRegistered = (): void => {
    this.redraw();
    this.playhead.ticksPerSecond = offeredSpeed(this.drawing?.ticksPerSecond ?? 1);
    this.onChange();
  };

  private redraw(): void {
    const { replay } = this;
    if (replay.header.thin) return;
    this.drawingProblem = "";
    const create = registeredDrawing(replay.header.game);
    const scripted = create && scriptedDrawing(replay, create, (cause) => this.fallBack(cause));
    this.show(scripted ?? drawingFor(replay));
  }

  private fallBack(cause: string): void {
    if (this.drawingProblem) return;
    this.drawingProblem = `The game's own picture failed, so a plain one is shown: ${cause}`;
    this.show(drawingFor(this.replay));
    this.onChange();
  }

  private show(drawing: Drawing): void {
    this.drawing = drawing;
    this.tracker = new Tracker(this.replay, drawing);
  }
}

function pause(): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, LIVE_POLL_MS));
}
