import { html, LitElement } from "lit";
import { customElement, property } from "lit/decorators.js";
import { guard } from "lit/directives/guard.js";
import { live } from "lit/directives/live.js";
import { themed } from "./theme";
import styles from "./timeline.css";

export interface Mark {
  tick: number;
  text: string;
  colour: string;
  shape: "event" | "fault" | "note" | "remark";
}

/** More marks than this would lie on top of one another. */
const SLOTS = 400;

/** The scrubber, with its marks and any missing stretches. It fires `go` with a tick. */
@customElement("terrarium-timeline")
export class Timeline extends LitElement {
  static override styles = themed(styles);

  @property({ attribute: false }) tick = 0;
  @property({ attribute: false }) lastTick = 0;
  @property({ attribute: false }) marks: Mark[] = [];
  @property({ attribute: false }) missing: [number, number][] = [];

  override render() {
    return html`<div class="marks">
        ${this.missing.map(([first, last]) => html`<span class="gap" title="Missing ticks" .style=${`left: ${this.percent(first)}%; right: ${100 - this.percent(last)}%`}></span>`)}
        ${guard([this.marks, this.lastTick], () => this.renderMarks())}
      </div>
      <input type="range" aria-label="Tick" min="0" max=${this.lastTick} .value=${live(String(this.tick))}
        @input=${(event: Event) => this.go((event.target as HTMLInputElement).valueAsNumber)} />`;
  }

  private renderMarks() {
    const slotOf = (mark: Mark) => `${mark.shape} ${Math.round((SLOTS * this.percent(mark.tick)) / 100)}`;
    const earliest = new Map(this.marks.toReversed().map((mark) => [slotOf(mark), mark]));
    return [...earliest.values()].reverse().map(
      ({ tick, text, colour, shape }) =>
        html`<button class="mark ${shape}" tabindex="-1" title="Tick ${tick}: ${text}" aria-label="Tick ${tick}: ${text}"
        .style=${`left: ${this.percent(tick)}%; background: ${colour}`} @click=${() => this.go(tick)}></button>`,
    );
  }

  private percent(tick: number): number {
    return Math.min(100, (100 * tick) / Math.max(1, this.lastTick));
  }

  private go(tick: number): void {
    this.dispatchEvent(new CustomEvent("go", { detail: tick }));
  }
}
