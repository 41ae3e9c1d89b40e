import { html, LitElement, nothing, type PropertyValues } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import { seatColour } from "../draw/scene";
import { between, countBefore } from "../format/by-tick";
import type { SeatNote } from "../format/replay";
import type { GameEvent } from "../format/world";
import { FocusKeeper } from "./focus-keeper";
import { type LogEntry, type LogFilter, type LogLine, logEntries, logLines } from "./log-lines";
import styles from "./log-panel.css";
import { LongList } from "./long-list";
import listStyles from "./long-list.css";
import type { Session } from "./session";
import { themed } from "./theme";
import { counted } from "./words";

const ROW_PIXELS = 18;
/** How many lines are kept in view before a fault, and after the playhead. */
const CONTEXT_LINES = 2;
const EVERYTHING: LogFilter = { search: "", faultsOnly: false };

/** The whole match's log and faults. It takes no room if there are none. */
@customElement("terrarium-log")
export class LogPanel extends LitElement {
  static override styles = themed(listStyles, styles);

  @property({ attribute: false }) session!: Session;
  @property({ attribute: false }) notes: SeatNote[] = [];
  @property({ attribute: false }) faults: GameEvent[] = [];
  @property({ attribute: false }) tick = 0;
  /** The playhead's count of jumps. One that lands on a fault brings the fault into view. */
  @property({ attribute: false }) jumps = 0;
  @property({ type: Boolean, reflect: true }) open = false;
  @state() private filter = EVERYTHING;
  @state() private follows = true;

  private readonly list = new LongList(this, ROW_PIXELS);
  private entries: LogEntry[] = [];
  private lines: LogLine[] = [];
  private clickedTick = -1;

  constructor() {
    super();
    new FocusKeeper(this);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    // The player's style sheet knows whether there is room.
    if (!this.hasUpdated) this.open = getComputedStyle(this).getPropertyValue("--starts") === "open";
  }

  async search(): Promise<void> {
    this.open = true;
    await this.updateComplete;
    this.renderRoot.querySelector("input")?.focus();
  }

  override willUpdate(changed: PropertyValues): void {
    const isNew = changed.has("notes") || changed.has("faults");
    if (isNew) this.entries = logEntries(this.notes, this.faults);
    if (changed.has("jumps")) this.revealFault();
    if (isNew || changed.has("filter")) this.lines = logLines(this.entries, this.filter);
    this.hidden = this.entries.length === 0;
  }

  override render() {
    if (this.hidden) return nothing;
    const { replay, journal } = this.session;
    const faults = replay.summary?.seats.reduce((sum, seat) => sum + seat.faults, 0) ?? this.faults.length;
    return html`<div class="bar">
        <button class="title" aria-expanded=${this.open} @click=${() => {
          this.open = !this.open;
        }}>Log
          <span class="aside">${journal.hasReadNotes ? counted(this.lines.length, "line") : "reading…"}</span>
          ${faults > 0 ? html`<span class="problem">${counted(faults, "fault")}</span>` : nothing}
        </button>
        ${this.open ? this.renderFilters() : nothing}
      </div>
      <div class="lines" @wheel=${{ handleEvent: () => this.letGo(), passive: true }} @pointerdown=${this.letGo}>
        ${this.list.render("Log", this.open ? this.lines : [], (line) => this.renderLine(line))}
        ${this.lines.length === 0 ? html`<p class="aside">No line matches.</p>` : nothing}
      </div>`;
  }

  override updated(changed: PropertyValues): void {
    if (changed.has("open")) this.takeHiddenFocus();
    const wasClicked = changed.has("tick") && this.tick === this.clickedTick;
    if (changed.has("tick")) this.clickedTick = -1;
    if (!this.open || !this.follows || wasClicked || changed.size === 0) return;
    const { lines, list, tick } = this;
    const fault = between(lines, tick, tick).findIndex(({ type }) => type === "fault");
    const context = Math.min(CONTEXT_LINES, list.rowsInView >> 2);
    list.scrollTo(
      fault >= 0
        ? countBefore(lines, tick) + fault - context
        : countBefore(lines, tick + 1) + context - list.rowsInView,
    );
  }

  private renderFilters() {
    const { search, seat, faultsOnly } = this.filter;
    const control = (event: Event) => event.target as HTMLInputElement;
    const change = (part: Partial<LogFilter>) => {
      this.filter = { ...this.filter, ...part };
    };
    return html`<input type="search" aria-label="Search the log" placeholder="Search" .value=${live(search)}
        @input=${(event: Event) => change({ search: control(event).value })} />
      <select aria-label="Log of seat" @change=${(event: Event) => change({ seat: control(event).value ? Number(control(event).value) : undefined })}>
        <option value="" .selected=${live(seat === undefined)}>All seats</option>
        ${this.session.replay.header.seats.map(({ name }, i) => html`<option value=${i} .selected=${live(i === seat)}>${i} ${name}</option>`)}
      </select>
      <label><input type="checkbox" .checked=${live(faultsOnly)} @change=${() => change({ faultsOnly: !faultsOnly })} />Only faults</label>
      <label><input type="checkbox" .checked=${live(this.follows)} @change=${() => {
        this.follows = !this.follows;
      }} />Keep up</label>`;
  }

  private renderLine({ tick, seat, text, type, startsEntry }: LogLine) {
    const when = tick === this.tick ? "now" : tick > this.tick ? "later" : "";
    const go = () => {
      this.clickedTick = tick;
      this.session.playhead.stepTo(tick);
    };
    const place = startsEntry
      ? html`<button title="Go to tick ${tick}" @click=${go}>${tick}</button><span class="seat" title="Seat ${seat}">${seat}</span>`
      : nothing;
    return html`<div class="row ${type} ${when}" .style=${`--seat: ${seatColour(seat, this.session.drawing)}`}><span class="place">${place}</span><span class="text">${text}</span></div>`;
  }

  /** On a small screen the open log hides the side panel, where the focus may be. */
  private takeHiddenFocus(): void {
    const focused = (this.getRootNode() as ShadowRoot).activeElement;
    if (focused?.getClientRects().length === 0) this.renderRoot.querySelector("button")?.focus();
  }

  private revealFault(): void {
    const faults = between(this.faults, this.tick, this.tick);
    if (faults.length === 0 || this.jumps === 0) return;
    const { seat } = this.filter;
    this.filter = {
      ...EVERYTHING,
      seat: faults.some(({ values }) => values.seat === seat) ? seat : undefined,
    };
    this.open = this.follows = true;
    this.clickedTick = -1;
  }

  /** The log cannot be read while it runs on under the hand. */
  private letGo(): void {
    if (this.session.playhead.playing) this.follows = false;
  }
}
