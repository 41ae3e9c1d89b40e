import { html, LitElement, nothing, type PropertyValues } from "lit";
import { customElement, property, query, state } from "lit/decorators.js";
import type { Drawing, Selection } from "../draw/scene";
import { memorySource, urlSource } from "../format/source";
import type { Remark } from "../generated/replay_pb";
import "../remarks/panel";
import "./chart";
import "./show-tools";
import type { ShowTools } from "./show-tools";
import "./history";
import "./stage";
import { commandFor, footer, isSpokenFor, layerMenus, zoomButtons } from "./controls";
import { HELP, heading } from "./heading";
import { inspector } from "./inspector";
import styles from "./replay-element.css";
import { seatCards } from "./seats";
import { Session } from "./session";
import type { Stage } from "./stage";
import { themed } from "./theme";
import { messageOfError } from "./words";

const THIN =
  "This replay is thin: it holds only actions, and needs the engine to become ticks. Open it with 'terrarium view', or make it full with 'terrarium export --format replay'.";

/** Plays the replay at `src`, decoding it in the browser. docs/viewer.md describes its interface. */
@customElement("terrarium-replay")
export class ReplayElement extends LitElement {
  static override styles = themed(styles);

  @property() src = "";
  @property({ attribute: false }) file?: Blob;
  @property({ type: Boolean }) autoplay = false;
  @property({ type: Boolean }) bare = false;
  @property({ type: Boolean }) follow = false;
  @property() selected = "";
  @state() private session?: Session;
  @state() private problem = "";
  @state() private showsTrails = true;
  /** Charts and lists wait for the first picture. */
  @state() private painted = false;
  @query("terrarium-stage") stage!: Stage;
  @query("terrarium-show-tools") private showTools!: ShowTools;
  @query("dialog") private help!: HTMLDialogElement;
  private startTick = 0;
  private announcedTick = -1;
  private announcedState = "false ";
  private openings = 0;

  /** The tick that is shown. Setting it goes there. */
  @property({ type: Number })
  set tick(tick: number) {
    this.seek(tick);
  }

  get tick(): number {
    return this.session?.drawing ? this.session.replay.world.tick : this.startTick;
  }

  get lastTick(): number {
    return this.session?.replay.lastTick ?? 0;
  }

  get playing(): boolean {
    return this.session?.playhead.playing ?? false;
  }

  /** Whether the match is still being recorded. */
  get live(): boolean {
    return this.session?.replay.isLive ?? false;
  }

  /** The ETag of the file that is open. It is empty if the host gave none, and while the file still grows. */
  get version(): string {
    return this.live ? "" : (this.session?.replay.source.version ?? "");
  }

  async seek(tick: number): Promise<void> {
    this.startTick = Math.round(tick) || 0;
    if (this.session?.drawing) await this.session.playhead.goTo(this.startTick);
  }

  play(direction: 1 | -1 = 1): void {
    if (this.session?.drawing) this.session.playhead.play(direction);
  }

  pause(): void {
    this.session?.playhead.pause();
  }

  toPng(): Promise<Blob> {
    return this.stage.picture();
  }

  override focus(): void {
    this.renderRoot.querySelector<HTMLElement>(".viewer")?.focus({ preventScroll: true });
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.session?.close();
  }

  override willUpdate(changed: PropertyValues): void {
    if (changed.has("src") || changed.has("file")) this.open();
  }

  override updated(changed: PropertyValues): void {
    const state = `${this.live} ${this.version}`;
    if (state !== this.announcedState) {
      this.announcedState = state;
      this.dispatchEvent(new Event("statechange"));
    }
    if (!this.session) return;
    if (this.tick !== this.announcedTick) {
      this.announcedTick = this.tick;
      this.dispatchEvent(new CustomEvent("tickchange", { detail: { tick: this.tick } }));
    }
    if (changed.has("selected"))
      this.dispatchEvent(new CustomEvent("selectchange", { detail: { selected: this.selected } }));

    // If a trail cannot be read, so much the worse for the trail: the picture itself reports faults in the file.
    if (this.showsTrails)
      this.session.tracker?.update(this.selection).then(
        (moved) => moved && this.requestUpdate(),
        () => {},
      );
  }

  private get selection(): Selection | undefined {
    const [, kind, id] = /^(.+):(\d+)$/.exec(this.selected) ?? [];
    return this.session?.replay.schema.kinds.some(({ name }) => name === kind)
      ? { kind: kind!, id: Number(id) }
      : undefined;
  }

  private async open(): Promise<void> {
    const opening = ++this.openings;
    this.session?.close();
    this.session = undefined;
    this.problem =
      this.src || this.file ? "" : "Give this element the address of a replay, in its src attribute.";
    const fail = (error: unknown) => {
      if (opening !== this.openings) return;
      this.problem = messageOfError(error);
      this.dispatchEvent(new CustomEvent("error", { detail: { message: this.problem } }));
    };
    if (this.problem) return;
    try {
      const source = this.file
        ? memorySource(new Uint8Array(await this.file.arrayBuffer()))
        : await urlSource(this.src);
      const session = await Session.open(source, this.startTick, () => this.requestUpdate(), fail);
      if (session.drawing) await session.playhead.goTo(this.startTick);
      if (opening !== this.openings) return session.close();
      this.session = session;
      await this.updateComplete;
      this.dispatchEvent(new Event("load"));
      requestAnimationFrame(() =>
        setTimeout(() => {
          this.painted = true;
        }),
      );
      if (this.autofocus) this.focus();
      if (this.autoplay) this.play();
      await session.keepUp();
    } catch (error) {
      fail(error);
    }
  }

  override render() {
    if (this.problem)
      return html`<div class="message"><p class="problem" role="alert">${this.problem}</p><slot></slot></div>`;
    if (!this.session) return html`<p class="message aside">Waiting for the first tick…</p>`;
    const { replay, drawing, drawingProblem, journal } = this.session;
    const tools = html`<terrarium-show-tools .session=${this.session} .stage=${() => this.stage}></terrarium-show-tools><button aria-label="Keys" title="Keys" @click=${() => this.help.showModal()}>?</button>`;
    return html`<div class="viewer ${this.bare ? "bare" : ""}" tabindex="0" role="group" aria-label="Replay of ${replay.header.game}" @keydown=${this.onKey}>
      ${heading(replay, drawingProblem, drawing && !this.bare ? tools : nothing)}
      ${drawing ? this.renderPicture(this.session, drawing) : html`<p class="stage message">${replay.source.notExpanded ? `This replay is thin, and cannot be expanded: ${replay.source.notExpanded}.` : THIN}</p>`}
      <aside>
        ${this.bare ? nothing : this.renderRemarks(this.session)}
        ${seatCards(replay, drawing, journal, () => this.requestUpdate())}
        ${drawing && (!this.bare || this.selection) ? this.renderInspector(this.session, drawing) : nothing}
        ${this.bare || !this.painted ? nothing : this.renderAnalysis(this.session)}
      </aside>
      ${HELP}
    </div>`;
  }

  private renderPicture({ replay, journal, playhead, tracker }: Session, drawing: Drawing) {
    return html`<div class="stage">
        <terrarium-stage .replay=${replay} .drawing=${drawing} .time=${this.tick - 1 + playhead.progress} .selection=${this.selection}
          .notes=${journal.notesAt(this.tick)} .trails=${tracker!.trails} .showsTrails=${this.showsTrails} .follows=${this.follow}
          @pick=${(event: CustomEvent<Selection | null>) => this.select(event.detail ?? undefined)}></terrarium-stage>
        ${zoomButtons(() => this.stage)}
        ${layerMenus(drawing, () => this.stage)}
      </div>
      ${this.bare ? nothing : footer(playhead, replay, journal.marks, replay.missing)}`;
  }

  private renderRemarks({ remarks, replay }: Session) {
    if (remarks.all.length === 0 && !remarks.unsaved) return nothing;
    const choose = ({ detail }: CustomEvent<Remark>) => {
      this.pause();
      this.seek(detail.tick);
      this.selected = detail.entity || this.selected;
    };
    const embedded = this.src.startsWith("data:");
    const address = this.file instanceof File ? encodeURIComponent(this.file.name) : embedded ? "" : this.src;
    const name = /([^/]+)\.replay\.zst/.exec(address)?.[1] ?? replay.header.game;
    return html`<terrarium-remarks .remarks=${remarks} .listed=${remarks.all} .name=${name}
      .passed=${remarks.all.findLast(({ tick }) => tick <= this.tick)?.tick} @choose=${choose}></terrarium-remarks>`;
  }

  private renderInspector({ replay, journal }: Session, drawing: Drawing) {
    const { selection } = this;
    const switches = html`<div class="switches">
      <label><input type="checkbox" .checked=${this.showsTrails} @change=${this.toggleTrails} /> Trails</label>
      ${selection ? html`<label><input type="checkbox" .checked=${this.follow} @change=${this.toggleFollow} /> Follow</label>` : nothing}
    </div>`;
    return inspector(
      replay.world,
      selection,
      this.select,
      html`${selection && drawing.inspect?.(selection, journal.notes)}${drawing.trailTicks === 0 ? nothing : switches}`,
    );
  }

  private renderAnalysis({ replay, journal, drawing }: Session) {
    const go = (event: CustomEvent<number>) => this.seek(event.detail);
    return html`${replay.summary ? replay.schema.series.map((_, series) => html`<terrarium-chart .replay=${replay} .drawing=${drawing} .series=${series} .tick=${this.tick} @go=${go}></terrarium-chart>`) : nothing}
      ${drawing ? html`<terrarium-history .replay=${replay} .drawing=${drawing} .marks=${journal.marks} .tick=${this.tick} @go=${go}></terrarium-history>${journal.render()}` : nothing}`;
  }

  private readonly select = (selection?: Selection): void => {
    this.selected = selection ? `${selection.kind}:${selection.id}` : "";
  };

  private toggleTrails(): void {
    this.showsTrails = !this.showsTrails;
  }

  private toggleFollow(): void {
    this.follow = !this.follow;
  }

  private selectNext({ replay, drawing }: Session): void {
    const kind = this.selection?.kind ?? drawing?.selectable[0];
    const ids = kind ? replay.world.table(kind).ids() : [];
    const id = ids.find((other) => other > (this.selection?.id ?? -1)) ?? ids[0];
    if (kind && id !== undefined) this.select({ kind, id });
  }

  private onKey(event: KeyboardEvent): void {
    const { session } = this;
    if (!session?.drawing || this.bare || isSpokenFor(event)) return;
    const own: Record<string, () => void> = {
      n: () => this.selectNext(session),
      Escape: () => this.select(),
      f: () => this.toggleFollow(),
      t: () => this.toggleTrails(),
      m: () => this.showTools.remark(),
      p: () => this.showTools.savePicture(),
      c: () => this.showTools.clip(),
      "?": () => this.help.showModal(),
    };
    const command =
      own[event.key] ?? commandFor(event, session.playhead, this.stage.byUser, session.journal.marks);
    if (command) {
      event.preventDefault();
      command();
      this.requestUpdate();
    }
  }
}
