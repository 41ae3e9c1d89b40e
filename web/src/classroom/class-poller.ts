import type { ReactiveControllerHost } from "lit";
import { RequestError } from "../site/api";
import { PAUSE_PER_READ, Poller } from "../site/poller";
import { messageOfError } from "../ui/words";
import type { Answers } from "./answers";

const PENDING_PAUSE_MS = 1000;
const IDLE_PAUSE_MS = 10_000;
const UNAUTHORISED = 401;

/** Keeps a class server's answers fresh while the page is logged in. */
export class ClassPoller extends Poller<Answers> {
  /** @param isPending whether the server is at work on something that the page shows */
  constructor(
    host: ReactiveControllerHost,
    read: () => Promise<Answers>,
    private readonly isPending: (answers: Answers) => boolean,
  ) {
    super(host, read);
  }

  get needsKey(): boolean {
    return this.error instanceof RequestError && this.error.status === UNAUTHORISED;
  }

  get problem(): string {
    return this.error && !this.needsKey ? messageOfError(this.error) : "";
  }

  protected override pauseMs(readMs: number): number | undefined {
    if (this.needsKey) return undefined;
    const pause = !this.error && this.isPending(this.content!) ? PENDING_PAUSE_MS : IDLE_PAUSE_MS;
    return pause + PAUSE_PER_READ * readMs;
  }
}
