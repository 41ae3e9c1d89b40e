import { html, LitElement, nothing, type TemplateResult } from "lit";
import { customElement, property, queryAll, state } from "lit/decorators.js";
import { paceOf } from "../format/pace";
import { commandFor, footer, isHandledElsewhere, offeredSpeed, takeFocusFromButton } from "../ui/controls";
import { Playhead } from "../ui/playhead";
import type { ReplayElement } from "../ui/replay-element";
import viewerStyles from "../ui/replay-element.css";
import type { Stage } from "../ui/stage";
import { themed } from "../ui/theme";
import type { Mark } from "../ui/timeline";
import { nameOf, nextSelection } from "../ui/viewpoint";
import { messageOfError } from "../ui/words";
import { address, ask, encodePath, link, remember } from "./api";
import styles from "./compare.css";
import { differences } from "./differences";
import { type FirstDifference, firstDifference } from "./first-difference";
import { ghostsOf } from "./ghosts";

/** Two replays side by side, on one timeline. */
@customElement("terrarium-compare")
export class Compare extends LitElement {
  static override styles = themed(viewerStyles, styles);

  @property({ attribute: false }) names: string[] = [];
  /** Two files of the user's own, in place of names. */
  @property({ attribute: false }) files: File[] = [];
  @state() private selected = "";
  @state() private follow = false;
  @property({ attribute: false }) served = false;
  @state() private marks: Mark[] = [];
  @state() private finding = "";
  @queryAll("terrarium-replay") private sides!: NodeListOf<ReplayElement>;

  private readonly cursor = {
    world: { tick: 0 },
    lastTick: 0,
    isLive: false,
    seek: async (tick: number) => {
      await Promise.all([...this.sides].map((side) => side.seek(tick)));
      this.cursor.world.tick = tick;
      if (this.files.length === 0) remember("tick", String(tick));
    },
  };
  private readonly playhead = new Playhead(
    this.cursor,
    () => this.requestUpdate(),
    (error) => {
      this.finding = messageOfError(error);
    },
  );
  private readonly startTick = Number(address.get("tick")) || 0;

  private readonly shown = new AbortController();
  private loaded = 0;

  override firstUpdated(): void {
    this.renderRoot.querySelector<HTMLElement>(".pair")!.focus();
    this.selected = (this.files.length === 0 && address.get("select")) || "";
    if (this.isServed) this.tell(ask(`diff${link({ replay: this.names[0]!, compare: this.names[1]! })}`));
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.shown.abort();
  }

  private get isServed(): boolean {
    return this.served && this.files.length === 0;
  }

  private async tell(search: Promise<FirstDifference>): Promise<void> {
    this.finding = "Looking for the first difference…";
    try {
      const { tick, text } = await search;
      this.finding = text ?? "They are the same match.";
      this.marks =
        tick === undefined
          ? []
          : [{ tick, text: "First difference", colour: "var(--alarm)", shape: "event" }];
    } catch (error) {
      this.finding = messageOfError(error);
    }
  }

  override render() {
    const [first] = this.marks;
    const [one, other] = this.stages;
    return html`<div class="pair" role="main" aria-label="Two replays" tabindex="0" @keydown=${this.onKey} @click=${takeFocusFromButton} @camerachange=${this.matchCameras}>
      <header>
        <slot></slot>
        ${first ? html`<button class="link" @click=${() => this.playhead.jumpTo(first.tick)}>Go to the first difference</button>` : nothing}
        <span class="aside" role="status">${this.finding}</span>
      </header>
      <div class="sides">
        ${
          this.files.length > 0
            ? this.files.map((file, side) => this.renderSide(side, "", file, html`<b>${file.name}</b>`))
            : this.names.map((name, side) =>
                this.renderSide(
                  side,
                  `replays/${encodePath(name)}`,
                  undefined,
                  html`<a href=${link({ replay: name })} title=${name}>${name.split("/").at(-1)}</a>`,
                ),
              )
        }
      </div>
      <section class="differences" aria-label="Differences" tabindex="0">${one && other ? differences(one.replay.world, other.replay.world, this.selected, this.select) : nothing}</section>
      ${footer(this.playhead, this.cursor, this.marks, [])}
    </div>`;
  }

  private renderSide(side: number, src: string, file: File | undefined, name: TemplateResult) {
    return html`<terrarium-replay bare .src=${src} .file=${file} .selected=${this.selected} .follow=${this.follow}
      .overlay=${ghostsOf(() => this.sides[1 - side]?.stage?.replay.world)}
      @load=${this.onLoad} @selectchange=${({ detail }: CustomEvent<{ selected: string }>) => this.select(detail.selected)}>${name}</terrarium-replay>`;
  }

  private get stages(): Stage[] {
    return [...this.sides].map((side) => side.stage).filter(Boolean);
  }

  private onLoad(): void {
    this.cursor.lastTick = Math.max(...[...this.sides].map((side) => side.lastTick));
    this.playhead.ticksPerSecond = offeredSpeed(this.stages[0]?.drawing.ticksPerSecond ?? 1);
    this.playhead.goTo(Math.max(this.startTick, this.playhead.target));
    const [one, other] = this.stages;
    if (++this.loaded !== 2 || this.isServed) return;
    if (one && other) this.tell(firstDifference(one.replay, other.replay, paceOf(this.shown.signal)));
    else this.finding = "A thin replay has no ticks to compare.";
  }

  private readonly select = (entity: string): void => {
    this.selected = entity;
    if (this.files.length === 0) remember("select", entity);
  };

  private selectNext({ selection, drawing }: Stage): void {
    const worlds = this.stages.map(({ replay }) => replay.world);
    this.select(nameOf(nextSelection(worlds, drawing, selection)));
  }

  private matchCameras(event: Event): void {
    const moved = event.composedPath()[0] as Stage;
    for (const stage of this.stages) stage.match(moved);
  }

  private onKey(event: KeyboardEvent): void {
    const [stage] = this.stages;
    if (!stage || isHandledElsewhere(event)) return;
    const own: Record<string, () => void> = {
      n: () => this.selectNext(stage),
      Escape: () => this.select(""),
      f: () => {
        this.follow = !this.follow;
      },
    };
    const command = own[event.key] ?? commandFor(event, this.playhead, stage.byUser, this.marks);
    if (command) {
      event.preventDefault();
      command();
      this.requestUpdate();
    }
  }
}
