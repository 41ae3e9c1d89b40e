import { html, LitElement, nothing } from "lit";
import { customElement, property, query, state } from "lit/decorators.js";
import type { Overlay } from "../draw/picture";
import { outsideGaps } from "../format/by-tick";
import { Unreachable } from "../format/source";
import type { Discussion } from "../remarks/discussion";
import { commandFor, isHandledElsewhere, takeFocusFromButton } from "./controls";
import type { AskForDecision } from "./decision";
import { FocusKeeper } from "./focus-keeper";
import { heading, notices } from "./heading";
import { HELP, replayCommands } from "./keys";
import { Opener } from "./opener";
import { logAndTimeline, picture } from "./player";
import styles from "./replay-element.css";
import type { Mark } from "./timeline";
import "./show-tools";
import "./side-panel";
import type { Stage } from "./stage";
import { themed } from "./theme";
import { nameOf, selectionOf, type Viewpoint } from "./viewpoint";
import { messageOfError } from "./words";

/** Plays the replay at `src`, decoding it in the browser. docs/viewer.md describes its interface. */
@customElement("terrarium-replay")
export class ReplayElement extends LitElement {
  static override styles = themed(styles);

  @property({ type: Boolean }) autoplay = false;
  @property({ type: Boolean }) bare = false;
  @property({ type: Boolean }) follow = false;
  @property() selected = "";
  @property({ attribute: false }) discussion?: Discussion;

  @property({ attribute: false }) askForDecision?: AskForDecision;
  /** In order of tick. */
  @property({ attribute: false }) violations: Mark[] = [];
  @property({ attribute: false }) overlay?: Overlay;

  @state() private showsView = false;
  @state() private showsTrails = true;
  @query("terrarium-stage") stage!: Stage;
  private readonly opener = new Opener(this);
  private announced = { tick: -1, selected: "", state: "false " };

  constructor() {
    super();
    new FocusKeeper(this);
  }

  /** Of `src` and `file`, the one that was set last is played. */
  @property()
  set src(address: string) {
    this.opener.setAddress(address ?? "");
  }

  get src(): string {
    return this.opener.address;
  }

  @property({ attribute: false })
  set file(blob: Blob | undefined) {
    this.opener.setBlob(blob);
  }

  get file(): Blob | undefined {
    return this.opener.blob;
  }

  /** The tick that is shown. Setting it goes there. */
  @property({ type: Number })
  set tick(tick: number) {
    this.seek(tick);
  }

  get tick(): number {
    return this.opener.ready?.replay.world.tick ?? this.opener.startTick;
  }

  get lastTick(): number {
    return this.opener.session?.replay.lastTick ?? 0;
  }

  get playing(): boolean {
    return this.opener.ready?.playhead.playing ?? false;
  }

  /** Whether the match is still being recorded, and can be followed. */
  get live(): boolean {
    return this.opener.session?.watch.isLive ?? false;
  }

  /** The ETag of the file that is open. It is empty if the host gave none, and while the file still grows. */
  get version(): string {
    const source = this.opener.session?.replay.file.source;
    return source?.isGrowing ? "" : (source?.version ?? "");
  }

  async seek(tick: number): Promise<void> {
    const whole = Math.round(tick) || 0;
    const { ready } = this.opener;
    if (ready) return ready.playhead.goTo(outsideGaps(whole, ready.replay.file.missing, this.lastTick));
    this.opener.wanted.tick = whole;
    await this.opener.settled();
  }

  play(direction: 1 | -1 = 1): void {
    if (this.opener.ready) this.opener.ready.playhead.play(direction);
    else this.opener.wanted.direction = direction;
  }

  pause(): void {
    if (this.opener.ready) this.opener.ready.playhead.pause();
    else this.opener.wanted.direction = 0;
  }

  toPng(): Promise<Blob> {
    return this.stage.picture();
  }

  override focus(): void {
    this.renderRoot.querySelector<HTMLElement>(".viewer")?.focus({ preventScroll: true });
  }

  override willUpdate(): void {
    this.opener.session?.journal.markViolations(this.violations);
    if (this.discussion) this.opener.session?.remarks.follow(this.discussion);
  }

  override updated(): void {
    const { tick, selected, announced } = this;
    const { session } = this.opener;
    const state = `${this.live} ${this.version}`;
    this.announced = session ? { tick, selected, state } : { ...announced, tick: -1, state };
    if (state !== announced.state) this.dispatchEvent(new Event("statechange"));
    if (!session) return;
    if (tick !== announced.tick) this.dispatchEvent(new CustomEvent("tickchange", { detail: { tick } }));
    if (selected !== announced.selected)
      this.dispatchEvent(new CustomEvent("selectchange", { detail: { selected } }));
    if (this.showsTrails) session.updateTrails(this.viewpoint.selection);
  }

  override render() {
    const { viewpoint, bare } = this;
    const { session, problem } = this.opener;
    if (problem) {
      return html`<div class="message">
        <p class="problem" role="alert">${messageOfError(problem)}</p>
        ${problem instanceof Unreachable ? html`<p><button class="link" @click=${() => this.opener.reopen()}>Try again</button></p>` : nothing}
        <slot></slot>
      </div>`;
    }
    if (!session) return html`<p class="message aside">Waiting for the first tick…</p>`;
    const hasControls = session.drawing && !bare;
    const stage = () => this.stage;
    const tools = html`<terrarium-show-tools .session=${session} .stage=${stage}></terrarium-show-tools><button class="keys" aria-label="Keys" title="Keys" @click=${() => this.find("dialog").showModal()}>?</button>`;
    return html`<div class="viewer ${bare ? "bare" : ""}" tabindex="0" role="group" aria-label="Replay of ${session.replay.header.game}" @keydown=${this.onKey} @click=${takeFocusFromButton}>
      ${heading(session, hasControls ? tools : nothing)}
      ${notices(session, () => this.reopen())}
      ${picture(session, viewpoint, stage, this.overlay)}
      ${hasControls ? logAndTimeline(session) : nothing}
      <terrarium-side-panel data-scrolls .askForDecision=${this.askForDecision} tabindex="0" role="group" aria-label="Seats and details" .session=${session} .viewpoint=${viewpoint} .bare=${bare} .name=${this.opener.name}></terrarium-side-panel>
      ${HELP}
    </div>`;
  }

  private get viewpoint(): Viewpoint {
    return {
      selection: selectionOf(this.selected, this.opener.session?.replay.schema.kinds ?? []),
      follows: this.follow,
      showsTrails: this.showsTrails,
      showsView: this.showsView,
      showView: (isShown) => {
        this.showsView = isShown;
      },
      select: (selection) => {
        this.selected = nameOf(selection);
      },
      toggleFollow: () => {
        this.follow = !this.follow;
      },
      toggleTrails: () => {
        this.showsTrails = !this.showsTrails;
      },
    };
  }

  private find<T extends Element = HTMLDialogElement>(selector: string): T {
    return this.renderRoot.querySelector<T>(selector)!;
  }

  private async reopen(): Promise<void> {
    this.opener.wanted = { tick: this.tick, direction: 0 };
    this.opener.reopen();
    await this.opener.settled();
    this.focus();
  }

  private onKey(event: KeyboardEvent): void {
    const session = this.opener.ready;
    if (!session || this.bare || isHandledElsewhere(event)) return;
    const own = replayCommands(session, this.viewpoint, {
      tools: this.find("terrarium-show-tools"),
      log: this.find("terrarium-log"),
      help: this.find("dialog"),
    });
    const command =
      own[event.key] ?? commandFor(event, session.playhead, this.stage.byUser, session.journal.marks);
    if (command) {
      event.preventDefault();
      command();
      this.requestUpdate();
    }
  }
}
