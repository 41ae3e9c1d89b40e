import type { ReactiveController, ReactiveControllerHost } from "lit";

/** A slow server is asked less often, so that its matches keep most of the machine. */
export const PAUSE_PER_READ = 4;
const PATIENCE_MS = 3000;

/**
 * Keeps a page's content fresh while its tab is visible. After a failure it keeps the last.
 * It is no @lit/task, which drops its value on a failure and renders twice for a read that finds nothing new.
 */
export abstract class Poller<T> implements ReactiveController {
  content?: T;
  /** Why the latest read failed, if it did. */
  protected error: unknown;
  protected isSlow = false;
  protected readAt = new Date();
  private isOutdated = false;
  private isConnected = false;
  private running?: symbol;
  private timer = 0;

  /** @param read gives all of the content, or nothing if it is given the content that still holds */
  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly read: (held?: T) => Promise<T | undefined>,
  ) {
    host.addController(this);
  }

  /** How long to wait after a read that took so long. Nothing means until the tab is next shown. */
  protected abstract pauseMs(readMs: number, wasFirst: boolean): number | undefined;

  protected canChange(): boolean {
    return true;
  }

  hostConnected(): void {
    this.isConnected = true;
    document.addEventListener("visibilitychange", this.poll);
    this.refresh();
  }

  hostDisconnected(): void {
    this.isConnected = false;
    this.running = undefined;
    document.removeEventListener("visibilitychange", this.poll);
    clearTimeout(this.timer);
  }

  /** Has the next read fetch everything, and starts it unless one is under way. */
  readonly reload = (): void => {
    this.isOutdated = true;
    if (!this.running) this.refresh();
  };

  /** Reads now. An earlier read that is still under way is ignored, since it may predate a change. */
  readonly refresh = async (): Promise<void> => {
    if (!this.isConnected) return;
    const { content: held, isOutdated } = this;
    const [run, start] = [Symbol(), new Date()];
    [this.running, this.isOutdated] = [run, false];
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      this.isSlow = true;
      this.host.requestUpdate();
    }, PATIENCE_MS);
    const { content, error } = await this.read(isOutdated ? undefined : held).then(
      (fresh) => ({ content: fresh ?? held, error: undefined }),
      (error: unknown) => ({ content: held, error }),
    );
    if (run !== this.running) return;
    clearTimeout(this.timer);
    if (this.isSlow || content !== held || error !== this.error) this.host.requestUpdate();
    [this.content, this.error, this.isSlow, this.running] = [content, error, false, undefined];
    if (error) this.isOutdated ||= isOutdated;
    else this.readAt = start;
    const pause = this.pauseMs(Date.now() - +start, !held);
    if (pause !== undefined) this.timer = setTimeout(this.poll, pause);
  };

  private readonly poll = (): void => {
    if (this.canChange() && !document.hidden && !this.running) this.refresh();
  };
}
