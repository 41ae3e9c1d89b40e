import { html, LitElement } from "lit";
import { customElement, property } from "lit/decorators.js";
import { guard } from "lit/directives/guard.js";
import { live } from "lit/directives/live.js";
import { outsideGaps } from "../format/by-tick";
import { themed } from "./theme";
import styles from "./timeline.css";

export interface Mark {
  tick: number;
  text: string;
  colour: string;
  shape: "event" | "fault" | "note" | "remark" | "violation";
}

/** More marks than this would lie on top of one another. */
const SLOTS = 300;
/** Of the marks in one slot, the first of the highest rank is shown. */
const RANKS = { event: 0, note: 1, violation: 2, fault: 3, remark: 4 };
const REACH_PIXELS = 8;

/** The scrubber, with its marks and any missing stretches. With a tick, it fires `go` for a drag and `jump` for a mark. */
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
        @input=${this.onInput} />`;
  }

  /** Signs may overlap. A button reaches halfway to its neighbours, and lies over those of a lower rank. */
  private renderMarks() {
    const slots = new Map<number, Mark>();
    for (const mark of this.marks) {
      const slot = Math.round((SLOTS * this.percent(mark.tick)) / 100);
      const rival = slots.get(slot);
      if (!rival || RANKS[mark.shape] > RANKS[rival.shape]) slots.set(slot, mark);
    }
    const shown = [...slots.values()];
    return shown.map(({ tick, text, colour, shape }, i) => {
      const at = this.percent(tick);
      const halfway = (other: Mark | undefined, end: number) =>
        other ? (at + this.percent(other.tick)) / 2 : end;
      const isPeer = (other: Mark) => RANKS[other.shape] >= RANKS[shape];
      const left = `max(${at}% - ${REACH_PIXELS}px, ${halfway(shown.slice(0, i).findLast(isPeer), -100)}%)`;
      const right = `max(${100 - at}% - ${REACH_PIXELS}px, ${100 - halfway(shown.slice(i + 1).find(isPeer), 200)}%)`;
      return html`<button class="mark ${shape}" tabindex="-1" title="Tick ${tick}: ${text}" aria-label="Tick ${tick}: ${text}"
          .style=${`left: ${left}; width: calc(100% - ${left} - ${right}); z-index: ${RANKS[shape]}`} @click=${() => this.fire("jump", tick)}></button>
        <span class="sign ${shape}" .style=${`left: ${at}%; background: ${colour}; z-index: ${RANKS[shape]}`}></span>`;
    });
  }

  /** It takes the tick as its own, so that the thumb goes back if the playhead cannot follow. */
  private onInput(event: Event): void {
    this.tick = outsideGaps((event.target as HTMLInputElement).valueAsNumber, this.missing, this.lastTick);
    this.requestUpdate();
    this.fire("go", this.tick);
  }

  private percent(tick: number): number {
    return Math.min(100, (100 * tick) / Math.max(1, this.lastTick));
  }

  private fire(name: string, tick: number): void {
    this.dispatchEvent(new CustomEvent(name, { detail: tick }));
  }
}
