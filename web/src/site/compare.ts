import { html, LitElement, nothing } from "lit";
import { customElement, property, queryAll, state } from "lit/decorators.js";
import { commandFor, footer, isSpokenFor } from "../ui/controls";
import { Playhead } from "../ui/playhead";
import type { ReplayElement } from "../ui/replay-element";
import viewerStyles from "../ui/replay-element.css";
import { themed } from "../ui/theme";
import type { Mark } from "../ui/timeline";
import { messageOfError } from "../ui/words";
import { address, ask, encodePath, link, remember } from "./api";
import styles from "./compare.css";

/** Two replays side by side, on one timeline. */
@customElement("terrarium-compare")
export class Compare extends LitElement {
  static override styles = themed(viewerStyles, styles);

  @property({ attribute: false }) names: string[] = [];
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
      remember("tick", String(tick));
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

  override async firstUpdated(): Promise<void> {
    this.renderRoot.querySelector<HTMLElement>(".pair")!.focus();
    if (!this.served) return;
    try {
      const { same, tick, text } = await ask<{ same: boolean; tick: number; text: string }>(
        `diff${link({ replay: this.names[0]!, compare: this.names[1]! })}`,
      );
      this.finding = same ? "They are the same match." : text;
      this.marks = same ? [] : [{ tick, text: "First difference", colour: "var(--alarm)", shape: "event" }];
    } catch (error) {
      this.finding = messageOfError(error);
    }
  }

  override render() {
    const [first] = this.marks;
    return html`<div class="pair" tabindex="0" @keydown=${this.onKey}>
      <header>
        <slot></slot>
        ${first ? html`<button class="link" @click=${() => this.playhead.goTo(first.tick)}>Go to the first difference</button>` : nothing}
        <span class="aside" role="status">${this.finding}</span>
      </header>
      <div class="sides">
        ${this.names.map((name) => html`<terrarium-replay bare src="replays/${encodePath(name)}" @load=${this.onLoad} @selectchange=${this.selectInBoth}><a href=${link({ replay: name })}>${name}</a></terrarium-replay>`)}
      </div>
      ${footer(this.playhead, this.cursor, this.marks, [])}
    </div>`;
  }

  private onLoad(): void {
    this.cursor.lastTick = Math.max(...[...this.sides].map((side) => side.lastTick));
    this.playhead.goTo(Math.max(this.startTick, this.playhead.target));
  }

  private selectInBoth({ detail }: CustomEvent<{ selected: string }>): void {
    for (const side of this.sides) side.selected = detail.selected;
  }

  private onKey(event: KeyboardEvent): void {
    const stages = [...this.sides].map((side) => side.stage);
    const both = {
      zoomBy(factor: number) {
        for (const stage of stages) stage?.zoomBy(factor);
      },
      pan(dx: number, dy: number) {
        for (const stage of stages) stage?.pan(dx, dy);
      },
    };
    const command = isSpokenFor(event) ? undefined : commandFor(event, this.playhead, both, this.marks);
    if (command) {
      event.preventDefault();
      command();
      this.requestUpdate();
    }
  }
}
