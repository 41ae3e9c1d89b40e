import type { ReactiveController, ReactiveControllerHost } from "lit";
import { RequestError } from "../site/api";
import { messageOfError } from "../ui/words";
import type { Answers } from "./answers";

const PENDING_PAUSE_MS = 1000;
const IDLE_PAUSE_MS = 10_000;
/** A slow server is asked less often. */
const PAUSE_PER_READ = 4;
const UNAUTHORISED = 401;

export interface Polled {
  read(): Promise<Answers>;
  /** Whether the server is at work on something that the page shows. */
  isPending(answers: Answers): boolean;
}

/** Keeps the server's answers fresh while the tab is visible and logged in. After a failure it keeps the last. */
export class Poller implements ReactiveController {
  answers?: Answers;
  problem = "";
  needsKey = false;
  private timer = 0;
  private reads = 0;

  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly polled: Polled,
  ) {
    host.addController(this);
  }

  hostConnected(): void {
    document.addEventListener("visibilitychange", this.poll);
    this.refresh();
  }

  hostDisconnected(): void {
    document.removeEventListener("visibilitychange", this.poll);
    clearTimeout(this.timer);
    this.reads++;
  }

  /** Reads now. An earlier read that is still under way is ignored, since it may predate a change. */
  readonly refresh = async (): Promise<void> => {
    clearTimeout(this.timer);
    const [read, start] = [++this.reads, performance.now()];
    const result = await this.polled.read().then(
      (answers) => ({ answers, error: undefined }),
      (error: unknown) => ({ answers: this.answers, error }),
    );
    if (read !== this.reads) return;
    const { answers, error } = result;
    this.answers = answers;
    this.needsKey = error instanceof RequestError && error.status === UNAUTHORISED;
    this.problem = error && !this.needsKey ? messageOfError(error) : "";
    this.host.requestUpdate();
    if (this.needsKey) return;
    const pause = !error && this.polled.isPending(answers!) ? PENDING_PAUSE_MS : IDLE_PAUSE_MS;
    this.timer = setTimeout(this.poll, pause + PAUSE_PER_READ * (performance.now() - start));
  };

  private readonly poll = (): void => {
    if (!document.hidden) this.refresh();
  };
}
