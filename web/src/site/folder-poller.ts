import { html, nothing, type ReactiveControllerHost } from "lit";
import { messageOfError } from "../ui/words";
import { PAUSE_PER_READ, Poller } from "./poller";

const PAUSE_MS = 2000;
const LONGEST_PAUSE_MS = 30_000;

/** Keeps a page's content as the served folder has it. An exported site is read once. */
export class FolderPoller<T> extends Poller<T> {
  constructor(
    private readonly page: ReactiveControllerHost & { served: boolean },
    read: (held?: T) => Promise<T | undefined>,
  ) {
    super(page, read);
  }

  protected override canChange(): boolean {
    return this.page.served;
  }

  protected override pauseMs(readMs: number, wasFirst: boolean): number {
    return Math.max(PAUSE_MS, wasFirst ? 0 : Math.min(PAUSE_PER_READ * readMs, LONGEST_PAUSE_MS));
  }

  /** What stands in for the content until there is some, and afterwards whether it is old. */
  notice() {
    const { served } = this.page;
    const problem = this.error ? messageOfError(this.error) : "";
    const retry = served
      ? "Trying again…"
      : html`<button class="link" @click=${this.reload}>Try again</button>`;
    if (!this.content)
      return problem
        ? html`<p class="problem" role="alert">This page could not be read: ${problem} ${retry}</p>`
        : html`<p class="aside">Loading…</p>`;
    if (!problem && !this.isSlow) return nothing;
    const age = served ? `This page shows the folder as it was at ${this.readAt.toLocaleTimeString()}.` : "";
    return html`<p class="old" role="alert">${problem || "Waiting for the server."} ${age} ${problem ? retry : ""}</p>`;
  }
}
