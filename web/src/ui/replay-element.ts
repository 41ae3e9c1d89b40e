import { html, LitElement, nothing } from "lit";
import { customElement, property, query, state } from "lit/decorators.js";
import { memorySource, Unreachable, urlSource } from "../format/source";
import { commandFor, isSpokenFor } from "./controls";
import { FocusKeeper } from "./focus-keeper";
import { heading, notices } from "./heading";
import { HELP, replayCommands } from "./keys";
import { logAndTimeline, picture } from "./player";
import styles from "./replay-element.css";
import { Session } from "./session";
import "./show-tools";
import "./side-panel";
import type { Stage } from "./stage";
import { themed } from "./theme";
import { nameOf, selectionOf, type Viewpoint } from "./viewpoint";
import { messageOfError } from "./words";

const NO_SOURCE = "Give this element the address of a replay, in its src attribute.";
/** With less room than this, in the style sheet too, the log is a page of the side panel and starts closed. */
const ROOMY = { width: 720, height: 500 };

/** Plays the replay at `src`, decoding it in the browser. docs/viewer.md describes its interface. */
@customElement("terrarium-replay")
export class ReplayElement extends LitElement {
  static override styles = themed(styles, ":host { container-type: size }");

  @property({ type: Boolean }) autoplay = false;
  @property({ type: Boolean }) bare = false;
  @property({ type: Boolean }) follow = false;
  @property() selected = "";
  @state() private session?: Session;
  @state() private problem?: unknown;
  @state() private showsTrails = true;
  @query("terrarium-stage") stage!: Stage;
  private address = "";
  private blob?: Blob;
  private isStale = true;
  private isRoomy = true;
  private opening?: Promise<void>;
  private openings = 0;
  /** What was asked for before the replay was there. A direction of 0 is a pause. */
  private wanted: { tick?: number; direction?: 1 | 0 | -1 } = {};
  private announced = { tick: -1, selected: "", state: "false " };

  constructor() {
    super();
    new FocusKeeper(this);
  }

  /** Of `src` and `file`, the one that was set last is played. */
  @property()
  set src(address: string) {
    const isNew = (address ?? "") !== this.address || (!!address && !!this.blob);
    this.address = address ?? "";
    if (address) this.blob = undefined;
    if (isNew && !this.blob) this.markStale();
  }

  get src(): string {
    return this.address;
  }

  @property({ attribute: false })
  set file(blob: Blob | undefined) {
    if (blob !== this.blob) this.markStale();
    this.blob = blob;
  }

  get file(): Blob | undefined {
    return this.blob;
  }

  /** The tick that is shown. Setting it goes there. */
  @property({ type: Number })
  set tick(tick: number) {
    this.seek(tick);
  }

  get tick(): number {
    return this.ready?.replay.world.tick ?? this.startTick;
  }

  get lastTick(): number {
    return this.session?.replay.lastTick ?? 0;
  }

  get playing(): boolean {
    return this.ready?.playhead.playing ?? false;
  }

  /** Whether the match is still being recorded, and can be followed. */
  get live(): boolean {
    return this.session?.watch.isLive ?? false;
  }

  /** The ETag of the file that is open. It is empty if the host gave none, and while the file still grows. */
  get version(): string {
    const file = this.session?.replay.file;
    return file?.isLive ? "" : (file?.source.version ?? "");
  }

  async seek(tick: number): Promise<void> {
    const whole = Math.round(tick) || 0;
    if (this.ready) return this.ready.playhead.goTo(whole);
    this.wanted.tick = whole;
    await this.updateComplete;
    await this.opening;
  }

  play(direction: 1 | -1 = 1): void {
    if (this.ready) this.ready.playhead.play(direction);
    else this.wanted.direction = direction;
  }

  pause(): void {
    if (this.ready) this.ready.playhead.pause();
    else this.wanted.direction = 0;
  }

  toPng(): Promise<Blob> {
    return this.stage.picture();
  }

  override focus(): void {
    this.renderRoot.querySelector<HTMLElement>(".viewer")?.focus({ preventScroll: true });
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.session?.start();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.session?.close();
  }

  override willUpdate(): void {
    if (this.isStale) this.opening = this.open();
  }

  override updated(): void {
    const { session, tick, selected, announced } = this;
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
    const { session, problem, viewpoint, bare } = this;
    if (problem) {
      return html`<div class="message">
        <p class="problem" role="alert">${messageOfError(problem)}</p>
        ${problem instanceof Unreachable ? html`<p><button class="link" @click=${this.markStale}>Try again</button></p>` : nothing}
        <slot></slot>
      </div>`;
    }
    if (!session) return html`<p class="message aside">Waiting for the first tick…</p>`;
    const hasControls = session.drawing && !bare;
    const stage = () => this.stage;
    const tools = html`<terrarium-show-tools .session=${session} .stage=${stage}></terrarium-show-tools><button class="keys" aria-label="Keys" title="Keys" @click=${() => this.find("dialog").showModal()}>?</button>`;
    return html`<div class="viewer ${bare ? "bare" : ""}" tabindex="0" role="group" aria-label="Replay of ${session.replay.header.game}" @keydown=${this.onKey}>
      ${heading(session, hasControls ? tools : nothing)}
      ${notices(session, () => this.reopen())}
      ${picture(session, viewpoint, stage)}
      ${hasControls ? logAndTimeline(session, this.isRoomy) : nothing}
      <terrarium-side-panel tabindex="0" role="group" aria-label="Seats and details" .session=${session} .viewpoint=${viewpoint} .bare=${bare} .name=${this.name}></terrarium-side-panel>
      ${HELP}
    </div>`;
  }

  /** The session, if it has ticks to show and is not about to be replaced. */
  private get ready(): Session | undefined {
    return !this.isStale && this.session?.drawing ? this.session : undefined;
  }

  private get startTick(): number {
    return this.wanted.tick ?? (Math.round(Number(this.getAttribute("tick"))) || 0);
  }

  private get name(): string {
    const address = this.blob instanceof File ? encodeURIComponent(this.blob.name) : this.src;
    return address.startsWith("data:") ? "" : (/([^/]+)\.replay\.zst/.exec(address)?.[1] ?? "");
  }

  private get viewpoint(): Viewpoint {
    return {
      selection: selectionOf(this.selected, this.session?.replay.schema.kinds ?? []),
      follows: this.follow,
      showsTrails: this.showsTrails,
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

  private markStale(): void {
    this.isStale = true;
    this.requestUpdate();
  }

  private reopen(): void {
    this.wanted = { tick: this.tick, direction: 0 };
    this.markStale();
    this.updateComplete.then(() => this.opening).then(() => this.focus());
  }

  private async open(): Promise<void> {
    const opening = ++this.openings;
    const isCurrent = () => opening === this.openings && !this.isStale;
    const { blob, src } = this;
    this.isStale = false;
    this.session?.close();
    this.session = undefined;
    this.problem = src || blob ? undefined : NO_SOURCE;
    if (this.problem) return;
    const fail = (error: unknown) => {
      if (!isCurrent()) return;
      this.session?.close();
      this.problem = error;
      this.dispatchEvent(new CustomEvent("error", { detail: { message: messageOfError(error) } }));
    };
    try {
      const source = blob ? memorySource(new Uint8Array(await blob.arrayBuffer())) : await urlSource(src);
      const session = await Session.open(source, this.startTick, () => this.requestUpdate(), fail);
      for (
        let tick: number | undefined;
        session.drawing && tick !== this.startTick;
        await session.playhead.goTo(tick)
      )
        tick = this.startTick;
      if (!isCurrent()) return;
      const direction = this.wanted.direction ?? (this.autoplay ? 1 : 0);
      this.isRoomy = this.clientWidth > ROOMY.width && this.clientHeight > ROOMY.height;
      [this.session, this.wanted] = [session, {}];
      if (this.isConnected) session.start();
      if (direction && this.isConnected) this.ready?.playhead.play(direction);
      await this.updateComplete;
      this.dispatchEvent(new Event("load"));
      if (this.autofocus) this.focus();
    } catch (error) {
      fail(error);
    }
  }

  private onKey(event: KeyboardEvent): void {
    const session = this.ready;
    if (!session || this.bare || isSpokenFor(event)) return;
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
