import { Task } from "@lit/task";
import { html, LitElement, nothing } from "lit";
import { customElement, property } from "lit/decorators.js";
import { decidingSeat } from "./actions";
import { Copier } from "./clipboard";
import styles from "./decision.css";
import { sleep } from "./file-watch";
import { MOMENT_TESTS } from "./moment-tests";
import type { Session } from "./session";
import { themed } from "./theme";
import type { Viewpoint } from "./viewpoint";
import { counted, messageOfError } from "./words";

/** Each answer plays the match again, so none is asked for while the user steps on. */
const REST_MS = 120;
const INLINE_CHARACTERS = 120;
const NO_SERVER =
  "A replay holds no views: the rules make them again, and here no server runs them. Open the file with 'terrarium view'.";

/** What `/api/decision` answers. */
export interface Decision {
  actor: number;
  actors: number;
  view: unknown;
  action: unknown;
  fault: string | null;
}

export type AskForDecision = (
  question: Record<"tick" | "seat" | "actor" | "version", string>,
) => Promise<Decision>;

/** What the selection's seat was shown to decide this tick, and what it answered. */
@customElement("terrarium-decision")
export class DecisionPanel extends LitElement {
  static override styles = themed(styles);

  @property({ attribute: false, hasChanged: () => true }) session!: Session;
  @property({ attribute: false }) viewpoint!: Viewpoint;
  @property({ attribute: false }) ask?: AskForDecision;
  /** The replay's name as it stands in an address, without its ending. */
  @property({ attribute: false }) name = "";
  private readonly copier = new Copier(this);
  private readonly decision = new Task(this, {
    args: () => {
      const { replay } = this.session;
      const { selection } = this.viewpoint;
      return [
        !this.obstacle,
        replay.world.tick,
        this.seat,
        selection?.kind === "seat" ? -1 : selection?.id,
        replay.file.source.version,
      ] as const;
    },
    task: async ([isWanted, tick, seat, actor, version = ""], { signal }) => {
      if (!isWanted) return undefined;
      await sleep(REST_MS);
      signal.throwIfAborted();
      return this.ask?.({ tick: `${tick}`, seat: `${seat}`, actor: `${actor}`, version });
    },
  });

  private get seat(): number | undefined {
    const { replay, drawing } = this.session;
    const { selection } = this.viewpoint;
    return selection && decidingSeat(replay, drawing!, selection);
  }

  /** Why nothing is asked for. */
  private get obstacle(): string {
    const { replay, playhead, watch } = this.session;
    if (!this.viewpoint.showsView || this.seat === undefined) return "Nothing is chosen.";
    if (!this.ask) return NO_SERVER;
    if (watch.isLive) return "It can be shown once the match is over.";
    if (playhead.playing) return "Pause to see it.";
    return replay.world.tick === 0 ? "The first decision is at tick 1." : "";
  }

  override render() {
    const { seat, viewpoint } = this;
    if (seat === undefined) return nothing;
    const toggle = ({ target }: Event) => viewpoint.showView((target as HTMLDetailsElement).open);
    return html`<details .open=${viewpoint.showsView} @toggle=${toggle}>
      <summary>What seat ${seat} saw</summary>
      ${viewpoint.showsView ? this.renderBody(seat) : nothing}
    </details>`;
  }

  private renderBody(seat: number) {
    const aside = (text: string) => html`<p class="aside">${text}</p>`;
    if (this.obstacle) return aside(this.obstacle);
    return this.decision.render({
      pending: () => aside("Running the rules…"),
      error: (error) => aside(`Nothing to show: ${messageOfError(error)}`),
      complete: (decision) => decision && this.renderDecision(decision, seat),
    });
  }

  private renderDecision({ actor, actors, view, action, fault }: Decision, seat: number) {
    const { tick } = this.session.replay.world;
    const moment = {
      file: `${decodeURIComponent(this.name)}.replay.zst`,
      tick,
      seat,
      actor: actors > 1 ? actor : undefined,
    };
    const answer = fault
      ? html`<span class="problem">none, by a fault: ${fault.replaceAll("_", " ")}</span>`
      : valueView(action);
    return html`<p class="aside">Before tick ${tick}${actors > 1 ? `, as actor ${actor}, one of its ${actors}` : ""}</p>
      <dl>
        ${Object.entries(isObject(view) ? view : { view }).map(([name, value]) => html`<dt>${name}</dt><dd data-seen=${name}>${valueView(value)}</dd>`)}
        <dt class="answer">Answer</dt><dd class="answer">${answer}</dd>
      </dl>
      <p>Copy as a test:
        ${Object.entries(MOMENT_TESTS).map(([kind, write]) => html`<button class="link" aria-label="Copy as a test for ${kind}" @click=${() => this.copier.copy("test", write(moment))}>${kind}</button> `)}
      </p>
      <p class="aside" aria-live="polite">${this.copier.copied ? `Copied. It reads regression/${moment.file}.` : ""}</p>`;
  }
}

const isObject = (value: unknown): value is object => typeof value === "object" && value !== null;

/** JSON with room to wrap. A long list or object is folded, with a line for each member. */
function valueView(value: unknown) {
  const text = (part: unknown) => JSON.stringify(part, null, 1).replace(/\n */g, " ");
  if (!isObject(value) || JSON.stringify(value).length <= INLINE_CHARACTERS) return text(value);
  const lines = Array.isArray(value)
    ? value.map(text)
    : Object.entries(value).map(([name, part]) => `${name}: ${text(part)}`);
  return html`<details><summary>${counted(lines.length, "item")}</summary>${lines.map((line) => html`<p>${line}</p>`)}</details>`;
}
