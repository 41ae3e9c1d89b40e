import { html, LitElement, nothing, type PropertyValues } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import { seatColour } from "../draw/scene";
import { between, countBefore } from "../format/by-tick";
import type { SeatNote } from "../format/replay";
import type { GameEvent } from "../format/world";
import { FocusKeeper } from "./focus-keeper";
import { type LogEntry, type LogFilter, type LogRow, logEntries, logRows, traceKey } from "./log-lines";
import styles from "./log-panel.css";
import { LongList } from "./long-list";
import listStyles from "./long-list.css";
import type { Session } from "./session";
import { themed } from "./theme";
import { counted } from "./words";

const ROW_PIXELS = 18;
/** How many lines are kept in view before a fault, and after the playhead. */
const CONTEXT_LINES = 2;
const LEAST_COLUMNS = 16;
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
  @state() private columns = Number.POSITIVE_INFINITY;

  private readonly list = new LongList(this, ROW_PIXELS);
  private entries: LogEntry[] = [];
  private rows: LogRow[] = [];
  private lineCount = 0;
  private readonly unfolded = new Set<string>();
  private readonly resizes = new ResizeObserver(() => this.measure());
  private clickedTick = -1;

  constructor() {
    super();
    new FocusKeeper(this);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    // The player's style sheet knows whether there is room.
    if (!this.hasUpdated) this.open = getComputedStyle(this).getPropertyValue("--starts") === "open";
    this.resizes.observe(this);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.resizes.disconnect();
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
    if (isNew || changed.has("filter") || changed.has("columns")) this.layOut();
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
          <span class="aside">${journal.hasReadNotes ? counted(this.lineCount, "line") : "reading…"}</span>
          ${faults > 0 ? html`<span class="problem">${counted(faults, "fault")}</span>` : nothing}
        </button>
        ${this.open ? this.renderFilters() : nothing}
      </div>
      <div class="lines" @wheel=${{ handleEvent: () => this.letGo(), passive: true }} @pointerdown=${this.letGo}>
        <div class="ruler" aria-hidden="true"><span class="place"></span><span class="room"><i></i></span></div>
        ${this.list.render(
          "Log",
          this.open ? this.rows : [],
          (row) => this.renderRow(row),
          (row) => this.press(row),
        )}
        ${this.rows.length === 0 ? html`<p class="aside">No line matches.</p>` : nothing}
      </div>`;
  }

  override updated(changed: PropertyValues): void {
    if (changed.has("open")) this.takeHiddenFocus();
    const wasClicked = changed.has("tick") && this.tick === this.clickedTick;
    if (changed.has("tick")) this.clickedTick = -1;
    if (!this.open || !this.follows || wasClicked || changed.size === 0) return;
    const { rows, list, tick } = this;
    const fault = between(rows, tick, tick).findIndex(({ type }) => type === "fault");
    const context = Math.min(CONTEXT_LINES, list.rowsInView >> 2);
    list.scrollTo(
      fault >= 0
        ? countBefore(rows, tick) + fault - context
        : countBefore(rows, tick + 1) + context - list.rowsInView,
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

  private renderRow({ tick, seat, text, type, role }: LogRow) {
    const when = tick === this.tick ? "now" : tick > this.tick ? "later" : "";
    const place =
      role === "starts"
        ? html`<span class="tick">${tick}</span> <span class="seat" title="Seat ${seat}">${seat}</span> `
        : nothing;
    return html`<div class="row ${type} ${when} ${role}" .style=${`--seat: ${seatColour(seat, this.session.drawing)}`}><span class="place">${place}</span><span class="text">${text}</span></div>`;
  }

  private press(row: LogRow): void {
    if (row.role === "fold") {
      if (!this.unfolded.delete(traceKey(row))) this.unfolded.add(traceKey(row));
      this.layOut();
      this.requestUpdate();
    } else {
      this.clickedTick = row.tick;
      this.session.playhead.stepTo(row.tick);
    }
  }

  private layOut(): void {
    const { rows, lineCount } = logRows(this.entries, this.filter, {
      columns: this.columns,
      unfolded: this.unfolded,
    });
    [this.rows, this.lineCount] = [rows, lineCount];
  }

  private measure(): void {
    const [room, letter] = [".room", ".room i"].map(
      (part) => this.renderRoot.querySelector(part)?.getBoundingClientRect().width,
    );
    if (room && letter) this.columns = Math.max(LEAST_COLUMNS, Math.floor(room / letter));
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
