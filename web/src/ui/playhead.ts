/** What a playhead moves: one replay, or two side by side. */
export interface Cursor {
  readonly world: { tick: number };
  readonly lastTick: number;
  readonly isLive: boolean;
  seek(tick: number): Promise<void>;
}

/** Above this speed a frame spans several ticks, and there is nothing to draw between them. */
export const SMOOTH_TICKS_PER_SECOND = 60;
const LONGEST_FRAME_SECONDS = 0.1;

/** Moves a replay's cursor, by hand or with the clock. It does nothing at all while paused. */
export class Playhead {
  playing = false;
  direction: 1 | -1 = 1;
  ticksPerSecond = 10;
  /** How many times `jumpTo` has arrived. */
  jumps = 0;
  /** What the last jump has to say for itself. It goes at the next move. */
  hint = "";
  private time = 0;
  private failedTick?: number;
  private seeking?: Promise<void>;
  private frame = 0;

  constructor(
    private readonly replay: Cursor,
    private readonly onChange: () => void,
    private readonly onError: (error: unknown) => void,
  ) {}

  /** The tick that the cursor is at or is on its way to. */
  get target(): number {
    return Math.ceil(this.time);
  }

  /** How far the picture is from the previous tick to the present one. */
  get progress(): number {
    const smooth = this.playing && this.ticksPerSecond <= SMOOTH_TICKS_PER_SECOND;
    return smooth && this.target === this.replay.world.tick ? 1 - (this.target - this.time) : 1;
  }

  /** Goes to a moment. Calls that come while a seek is under way are merged into the last. */
  goTo(time: number): Promise<void> {
    this.failedTick = undefined;
    this.hint = "";
    this.time = Math.max(0, Math.min(this.replay.lastTick, time));
    this.seeking ??= this.catchUp().finally(() => {
      this.seeking = undefined;
    });
    return this.seeking;
  }

  /** Pauses at a tick. */
  stepTo(tick: number): Promise<void> {
    this.pause();
    return this.goTo(tick);
  }

  /** Pauses at a tick that was chosen for what happened there. */
  async jumpTo(tick: number, hint = ""): Promise<void> {
    await this.stepTo(tick);
    this.hint = hint;
    this.jumps++;
    this.onChange();
  }

  /** Pauses, because there is nowhere to jump to. */
  stay(hint: string): void {
    this.hint = hint;
    this.pause();
  }

  /** Goes where the last seek failed to. */
  retry(): void {
    if (this.failedTick !== undefined) this.goTo(this.failedTick);
  }

  play(direction: 1 | -1 = 1): void {
    this.direction = direction;
    this.playing = true;
    if (this.atItsEnd) this.time = direction > 0 ? 0 : this.replay.lastTick;
    this.schedule(performance.now());
    this.onChange();
  }

  pause(): void {
    this.playing = false;
    this.time = this.target;
    cancelAnimationFrame(this.frame);
    this.onChange();
  }

  /** Lets a job move the cursor undisturbed, and then puts it back. */
  async lend<T>(job: () => Promise<T>): Promise<T> {
    this.pause();
    while (this.seeking) await this.seeking;
    const result = job();
    this.seeking = Promise.allSettled([result])
      .then(() => this.catchUp())
      .finally(() => {
        this.seeking = undefined;
      });
    await this.seeking;
    return result;
  }

  private get atItsEnd(): boolean {
    return this.direction < 0 ? this.time <= 0 : this.time >= this.replay.lastTick && !this.replay.isLive;
  }

  private schedule(last: number): void {
    cancelAnimationFrame(this.frame);
    this.frame = requestAnimationFrame(async (now) => {
      const seconds = Math.max(0, Math.min(LONGEST_FRAME_SECONDS, (now - last) / 1000));
      await this.goTo(this.time + seconds * this.ticksPerSecond * this.direction);
      if (this.atItsEnd) this.pause();
      if (this.playing) this.schedule(now);
    });
  }

  private async catchUp(): Promise<void> {
    try {
      let wanted: number;
      do {
        wanted = this.target;
        await this.replay.seek(wanted);
        this.onChange();
      } while (wanted !== this.target);
      const { tick } = this.replay.world;
      if (tick !== wanted) this.time = tick;
      // Playing backward, with the first ticks missing.
      if (tick > wanted && this.playing && this.direction < 0) this.pause();
    } catch (error) {
      this.failedTick = this.target;
      this.time = Math.max(0, this.replay.world.tick);
      cancelAnimationFrame(this.frame);
      this.playing = false;
      this.onError(error);
    }
  }
}
