import { html, LitElement, nothing, type PropertyValues } from "lit";
import { customElement, property, query, state } from "lit/decorators.js";
import type { Drawing, Selection } from "../draw/scene";
import { Replay } from "../format/replay";
import { urlSource } from "../format/source";
import { drawingFor } from "../games";
import "./chart";
import { commandFor, KEYS_HELP, layerMenus, speedMenu, transport, zoomButtons } from "./controls";
import { inspector } from "./inspector";
import { Journal } from "./journal";
import { Playhead } from "./playhead";
import styles from "./replay-element.css";
import { seatCards } from "./seats";
import "./stage";
import type { Stage } from "./stage";
import { themed } from "./theme";
import "./timeline";
import { messageOfError } from "./words";

const THIN =
  "This replay is thin: it holds only actions, and needs the engine to become ticks. Open it with 'terrarium view', or make it full with 'terrarium export --format replay'.";

/** An open replay. A thin one has nothing to draw or play. */
interface Session {
  replay: Replay;
  journal: Journal;
  playhead: Playhead;
  drawing?: Drawing;
}

/** Plays the replay at `src`, decoding it in the browser. docs/viewer.md describes its interface. */
@customElement("terrarium-replay")
export class ReplayElement extends LitElement {
  static override styles = themed(styles);

  @property() src = "";
  @property({ type: Boolean }) autoplay = false;
  @state() private session?: Session;
  @state() private problem = "";
  @state() private selection?: Selection;
  @query("terrarium-stage") private stage!: Stage;

  private startTick = 0;
  private announcedTick = -1;

  /** The tick that is shown. Setting it goes there. */
  @property({ type: Number })
  set tick(tick: number) {
    this.startTick = Math.round(tick) || 0;
    if (this.session?.drawing) this.session.playhead.goTo(this.startTick);
  }

  get tick(): number {
    return this.session?.drawing ? this.session.replay.world.tick : this.startTick;
  }

  get playing(): boolean {
    return this.session?.playhead.playing ?? false;
  }

  play(): void {
    if (this.session?.drawing) this.session.playhead.play();
  }

  pause(): void {
    this.session?.playhead.pause();
  }

  override focus(): void {
    this.renderRoot.querySelector<HTMLElement>(".viewer")?.focus({ preventScroll: true });
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.pause();
  }

  override willUpdate(changed: PropertyValues): void {
    if (changed.has("src")) this.open(this.src);
  }

  override updated(): void {
    if (this.session && this.tick !== this.announcedTick) {
      this.announcedTick = this.tick;
      this.dispatchEvent(new CustomEvent("tickchange", { detail: { tick: this.tick } }));
    }
  }

  private async open(src: string): Promise<void> {
    this.pause();
    this.session = this.selection = undefined;
    this.problem = src ? "" : "Give this element the address of a replay, in its src attribute.";
    const fail = (error: unknown) => {
      if (src !== this.src) return;
      this.problem = messageOfError(error);
      this.dispatchEvent(new CustomEvent("error", { detail: { message: this.problem } }));
    };
    if (!src) return;
    try {
      const replay = await Replay.open(await urlSource(src));
      const playhead = new Playhead(replay, () => this.requestUpdate(), fail);
      if (!replay.header.thin) await replay.seek(this.startTick);
      if (src !== this.src) return;
      const drawing = replay.header.thin ? undefined : drawingFor(replay);
      const journal = new Journal(replay, drawing);
      if (drawing) {
        playhead.ticksPerSecond = drawing.ticksPerSecond;
        await playhead.goTo(this.startTick);
      }
      this.session = { replay, journal, playhead, drawing };
      await this.updateComplete;
      this.dispatchEvent(new Event("load"));
      if (this.autoplay) this.play();
      await journal.loadNotes();
      this.requestUpdate();
    } catch (error) {
      fail(error);
    }
  }

  override render() {
    if (this.problem) return html`<p class="message problem" role="alert">${this.problem}</p>`;
    if (!this.session) return html`<p class="message aside">Loading…</p>`;
    const { replay, journal, drawing } = this.session;
    return html`<div class="viewer" tabindex="0" @keydown=${this.onKey}>
      ${this.renderHeading(replay)}
      ${drawing ? this.renderPlayer(this.session, drawing) : html`<p class="stage message">${replay.source.notExpanded ? `This replay is thin, and cannot be expanded: ${replay.source.notExpanded}.` : THIN}</p>`}
      <aside>
        ${seatCards(replay, drawing, journal, () => this.requestUpdate())}
        ${drawing ? inspector(replay.world, this.selection, this.select, this.selection && drawing.inspect?.(this.selection, journal.notes)) : nothing}
        ${
          replay.summary
            ? replay.schema.series.map(
                (_, series) =>
                  html`<terrarium-chart .replay=${replay} .drawing=${drawing} .series=${series} .tick=${this.tick} @go=${this.go}></terrarium-chart>`,
              )
            : nothing
        }
        ${drawing ? html`${journal.render()}<p class="aside keys">${KEYS_HELP}</p>` : nothing}
      </aside>
    </div>`;
  }

  private renderHeading({ header, summary, damage }: Replay) {
    const settings = header.parameters
      .filter(({ value }) => value !== "false")
      .map(({ name, value }) => (value === "true" ? name : `${name} ${value}`));
    const broken = summary?.violation;
    const notice =
      `${damage} ${broken ? `The match broke the invariant ${broken.invariant} at tick ${broken.tick}: ${broken.entity} ${broken.message}.` : ""}`.trim();
    return html`<header>
        <slot></slot>
        <h1>${header.game}</h1>
        <span class="aside">${[...settings, `seed ${header.seed}`].join(" · ")}</span>
        ${header.parent ? html`<span class="aside">forked from ${header.parent.name} at tick ${header.parent.tick}</span>` : nothing}
      </header>
      ${notice ? html`<p class="notice problem" role="status">${notice}</p>` : nothing}`;
  }

  private renderPlayer({ replay, journal, playhead }: Session, drawing: Drawing) {
    return html`<div class="stage">
        <terrarium-stage .replay=${replay} .drawing=${drawing} .time=${this.tick - 1 + playhead.progress}
          .selection=${this.selection} .notes=${journal.notesAt(this.tick)}
          @pick=${(event: CustomEvent<Selection | null>) => this.select(event.detail ?? undefined)}></terrarium-stage>
        ${zoomButtons(() => this.stage)}
        ${layerMenus(drawing, () => this.stage)}
      </div>
      <footer>
        ${transport(playhead)}
        <terrarium-timeline .tick=${playhead.target} .lastTick=${replay.lastTick} .marks=${journal.marks} .missing=${replay.missing} @go=${this.go}></terrarium-timeline>
        <output aria-live="off" .style=${`min-width: ${2 * String(replay.lastTick).length + 3}ch`}>${this.tick} / ${replay.lastTick}</output>
        ${speedMenu(playhead)}
      </footer>`;
  }

  private readonly select = (selection?: Selection): void => {
    this.selection = selection;
  };

  private go(event: CustomEvent<number>): void {
    this.tick = event.detail;
  }

  private onKey(event: KeyboardEvent): void {
    const target = event.composedPath()[0] as HTMLElement;
    const isTargets = target.matches(
      event.key === " " ? "button, select, [type=checkbox]" : "select, [type=number]",
    );
    if (!this.session?.drawing || isTargets || event.ctrlKey || event.metaKey || event.altKey) return;
    const command = commandFor(event, this.session.playhead, this.stage, this.session.journal.marks);
    if (command) {
      event.preventDefault();
      command();
      this.requestUpdate();
    }
  }
}
