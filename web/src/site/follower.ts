import { html, nothing, type ReactiveController, type ReactiveControllerHost } from "lit";
import { messageOfError } from "../ui/words";

const PAUSE_MS = 2000;
/** A large folder is asked about less often, so that its tournament keeps most of the machine. */
const PAUSE_PER_READ = 4;
const LONGEST_PAUSE_MS = 30_000;
const PATIENCE_MS = 3000;

/** Keeps a page's content as the folder has it. After a failure it keeps the last, and says how old that is. */
export class Follower<T> implements ReactiveController {
  content?: T;
  private problem = "";
  private slow = false;
  private readAt = new Date();
  private timer = 0;
  private reading = false;
  private outdated = false;
  private connected = false;

  /** @param read gives all of the content, or nothing if it is given the content that still holds */
  constructor(
    private readonly host: ReactiveControllerHost & { served: boolean },
    private readonly read: (held?: T) => Promise<T | undefined>,
  ) {
    host.addController(this);
  }

  hostConnected(): void {
    this.connected = true;
    document.addEventListener("visibilitychange", this.poll);
    this.refresh();
  }

  hostDisconnected(): void {
    this.connected = false;
    document.removeEventListener("visibilitychange", this.poll);
    clearTimeout(this.timer);
  }

  /** Reads everything again, even if the folder is unchanged. */
  readonly reload = (): void => {
    this.outdated = true;
    this.refresh();
  };

  private readonly poll = (): void => {
    if (this.host.served && !document.hidden) this.refresh();
  };

  private async refresh(): Promise<void> {
    if (this.reading || !this.connected) return;
    this.reading = true;
    clearTimeout(this.timer);
    const { content, problem, outdated } = this;
    const start = new Date();
    const patience = setTimeout(() => {
      this.slow = true;
      this.host.requestUpdate();
    }, PATIENCE_MS);
    this.outdated = false;
    try {
      this.content = (await this.read(outdated ? undefined : content)) ?? content;
      this.readAt = start;
      this.problem = "";
    } catch (error) {
      this.outdated ||= outdated;
      this.problem = messageOfError(error);
    }
    clearTimeout(patience);
    if (this.slow || this.content !== content || this.problem !== problem) this.host.requestUpdate();
    this.slow = this.reading = false;
    const pause = content ? Math.min(PAUSE_PER_READ * (Date.now() - +start), LONGEST_PAUSE_MS) : 0;
    if (this.connected) this.timer = setTimeout(this.poll, Math.max(PAUSE_MS, pause));
  }

  /** What stands in for the content until there is some, and afterwards whether it is old. */
  notice() {
    const retry = this.host.served
      ? "Trying again…"
      : html`<button class="link" @click=${this.reload}>Try again</button>`;
    if (!this.content)
      return this.problem
        ? html`<p class="problem" role="alert">This page could not be read: ${this.problem} ${retry}</p>`
        : html`<p class="aside">Loading…</p>`;
    if (!this.problem && !this.slow) return nothing;
    const age = this.host.served
      ? `This page shows the folder as it was at ${this.readAt.toLocaleTimeString()}.`
      : "";
    return html`<p class="old" role="alert">${this.problem || "Waiting for the server."} ${age} ${this.problem ? retry : ""}</p>`;
  }
}
