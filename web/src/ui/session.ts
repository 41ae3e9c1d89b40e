import { registeredDrawing, registrations, scriptHasRun } from "../draw/registry";
import type { Drawing, Selection } from "../draw/scene";
import { scriptedDrawing } from "../draw/scripted";
import { TrailTracker } from "../draw/trails";
import { frameAt, SIGNATURE_BYTES } from "../format/container";
import { paceOf } from "../format/pace";
import { Replay } from "../format/replay";
import type { Source } from "../format/source";
import { drawingFor } from "../games";
import { Remarks } from "../remarks/remarks";
import { offeredSpeed } from "./controls";
import { FileWatch, sleep } from "./file-watch";
import { Journal } from "./journal";
import { type Cursor, Playhead } from "./playhead";

const FIRST_TICK_POLL_MS = 100;
/** Longer replays, and those not fetched whole, are played through for a panel only on request. */
const UNASKED_TICKS = 10_000;
/** The first picture comes first. */
const WARM_UP_DELAY_MS = 100;

/** An open replay, and all that is needed to show it. A thin one has nothing to draw or play. */
export class Session {
  drawing?: Drawing;
  /** Why the game's own picture is not shown, if it should be. */
  drawingProblem = "";
  tracker?: TrailTracker;
  readonly journal: Journal;
  readonly playhead: Playhead;
  readonly remarks: Remarks;
  readonly watch: FileWatch;

  private constructor(
    readonly replay: Replay,
    readonly onChange: () => void,
    onError: (error: unknown) => void,
  ) {
    const refresh = () => {
      this.journal.refresh();
      onChange();
    };
    this.playhead = new Playhead(this.cursor(), onChange, (error) => this.watch.report(error));
    this.chooseDrawing();
    this.remarks = new Remarks(replay, refresh);
    this.journal = new Journal(replay, this.remarks, this.drawing);
    this.watch = new FileWatch(replay, this.journal, this.playhead, onChange, onError);
    replay.file.onChange = refresh;
  }

  static async open(
    source: Source,
    tick: number,
    onChange: () => void,
    onError: (error: unknown) => void,
  ): Promise<Session> {
    await source.grow?.();
    while (source.isGrowing && !frameAt(await source.read(0, source.size), SIGNATURE_BYTES))
      await sleep(FIRST_TICK_POLL_MS).then(() => source.grow?.());
    const replay = await Replay.open(source);
    while (replay.file.isLive && replay.lastTick < 0)
      await sleep(FIRST_TICK_POLL_MS).then(() => replay.file.grow());
    if (!replay.header.thin) await replay.seek(tick);
    await scriptHasRun(replay.header.game);
    return new Session(replay, onChange, onError);
  }

  get isQuickToRead(): boolean {
    const { source, lastTick, isLive } = this.replay.file;
    return source.inMemory && lastTick <= UNASKED_TICKS && !isLive;
  }

  /** If a trail cannot be read there is none: the playhead reports what is wrong with the file. */
  updateTrails(selection?: Selection): void {
    this.tracker?.update(selection).then(
      (moved) => moved && this.onChange(),
      () => {},
    );
  }

  /** Starts the work in the background, or takes it up again after `close`. */
  start(): void {
    this.watch.start();
    const { replay } = this;
    // Whoever seeks there reports what is wrong with the file.
    if (!replay.file.source.inMemory && !replay.header.thin)
      setTimeout(() => replay.warmUp(paceOf(new AbortController().signal)).catch(() => {}), WARM_UP_DELAY_MS);
    registrations.addEventListener(this.replay.header.game, this.onRegistered);
  }

  close(): void {
    this.watch.stop();
    this.playhead.pause();
    registrations.removeEventListener(this.replay.header.game, this.onRegistered);
  }

  private cursor(): Cursor {
    const { replay } = this;
    const isLive = () => this.watch.isLive;
    return {
      world: replay.world,
      get lastTick() {
        return replay.lastTick;
      },
      get isLive() {
        return isLive();
      },
      seek: (tick) => {
        if (tick !== replay.world.tick && !this.playhead.playing) this.watch.confirmSoon();
        return replay.seek(tick);
      },
    };
  }

  private readonly onRegistered = (): void => {
    this.chooseDrawing();
    this.onChange();
  };

  private chooseDrawing(): void {
    const { replay } = this;
    if (replay.header.thin) return;
    this.drawingProblem = "";
    const create = registeredDrawing(replay.header.game);
    const scripted = create && scriptedDrawing(replay, create, (cause) => this.fallBack(cause));
    const drawing = scripted ?? drawingFor(replay);
    this.show(drawing);
    this.playhead.ticksPerSecond = offeredSpeed(drawing.ticksPerSecond);
  }

  private fallBack(cause: string): void {
    if (this.drawingProblem) return;
    this.drawingProblem = `The game's own picture failed, so a plain one is shown: ${cause}`;
    this.show(drawingFor(this.replay));
    this.onChange();
  }

  private show(drawing: Drawing): void {
    this.drawing = drawing;
    this.tracker = new TrailTracker(this.replay, drawing);
  }
}
