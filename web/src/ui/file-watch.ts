import { type Pace, paceOf } from "../format/pace";
import type { Replay } from "../format/replay";
import { FileReplaced, Unreachable } from "../format/source";
import type { Journal } from "./journal";
import type { Playhead } from "./playhead";

const LIVE_POLL_MS = 400;
const CONFIRM_MS = 1000;

export const sleep = (ms: number) => new Promise<void>((resolve) => setTimeout(resolve, ms));

/** Keeps what is known of the open file true: reads the rest of it, follows it as it grows, and notices when it is lost. */
export class FileWatch {
  /** What keeps more of the file from being read. What has been read stays. */
  trouble?: Unreachable | FileReplaced;
  private retries = 0;
  private running = new AbortController();
  private isReading = false;
  private isConfirming = false;

  constructor(
    private readonly replay: Replay,
    private readonly journal: Journal,
    private readonly playhead: Playhead,
    private readonly onChange: () => void,
    private readonly onError: (error: unknown) => void,
  ) {}

  /** Whether more ticks are coming. */
  get isLive(): boolean {
    return this.replay.file.isLive && !this.trouble;
  }

  /** Changes whenever reading the file again could give more, or less. */
  get revision(): string {
    const { lastTick, missing } = this.replay.file;
    return `${lastTick} ${missing} ${this.retries}`;
  }

  /** A pace for work that ends when the replay is closed. */
  pace(): Pace {
    return paceOf(this.running.signal);
  }

  start(): void {
    this.stop();
    this.running = new AbortController();
    const { signal } = this.running;
    addEventListener("focus", () => this.confirmSoon(), { signal });
    addEventListener("online", () => this.retry(), { signal });
    this.isReading = false;
    // The first picture comes first.
    requestAnimationFrame(() => setTimeout(() => this.readOn()));
  }

  stop(): void {
    this.running.abort();
  }

  /** Takes any error from reading the file. Only one that leaves nothing to show is passed on. */
  report(error: unknown): void {
    if (error instanceof DOMException && error.name === "AbortError") return;
    if (error instanceof Unreachable || error instanceof FileReplaced) {
      if (!(this.trouble instanceof FileReplaced)) this.trouble = error;
      this.onChange();
    } else {
      this.onError(error);
    }
  }

  retry(): void {
    if (!(this.trouble instanceof Unreachable)) return;
    this.trouble = undefined;
    this.retries++;
    this.playhead.retry();
    this.readOn();
    this.onChange();
  }

  /** Asks whether the file is still the same. Only a user's doing leads here, so an idle page asks nothing. */
  async confirmSoon(): Promise<void> {
    const { source } = this.replay.file;
    if (this.isConfirming || !source.confirm || this.trouble instanceof FileReplaced) return;
    const hadTrouble = !!this.trouble;
    this.isConfirming = true;
    await sleep(CONFIRM_MS);
    try {
      this.running.signal.throwIfAborted();
      await source.confirm();
      if (hadTrouble) this.retry();
    } catch (error) {
      if (error instanceof FileReplaced) this.report(error);
    }
    this.isConfirming = false;
  }

  private async readOn(): Promise<void> {
    if (this.isReading) return;
    this.isReading = true;
    const { file } = this.replay;
    const { signal } = this.running;
    const pace = this.pace();
    try {
      await this.takeIn(pace);
      await file.check(pace);
      while (file.source.isGrowing) {
        await sleep(LIVE_POLL_MS).then(pace);
        if (await file.grow()) await this.takeIn(pace);
      }
      this.onChange();
    } catch (error) {
      this.report(error);
    }
    if (!signal.aborted) this.isReading = false;
  }

  private async takeIn(pace: Pace): Promise<void> {
    const { file, highlights, header } = this.replay;

    const known = highlights.all;
    if (!header.thin) await highlights.complete(pace);
    if (highlights.all !== known) file.onChange();
    this.journal.take(await file.notes(pace));
    this.onChange();
  }
}
