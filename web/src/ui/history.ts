import { html, LitElement, nothing, type PropertyValues } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { guard } from "lit/directives/guard.js";
import type { Drawing } from "../draw/scene";
import type { Replay } from "../format/replay";
import styles from "./history.css";
import { markOf } from "./journal";
import { themed } from "./theme";
import type { Mark } from "./timeline";
import { messageOfError } from "./words";

const LISTED = 200;
const MAX_EVENTS = 100_000;
const SLICE_MS = 12;

/** Longer replays, and those not fetched whole, are read through only on request. */
const UNASKED_TICKS = 10_000;

/** A stretch of ticks in which an entity did one thing. */
interface Spell {
  doing: string;
  ticks: number;
}

/** What takes a reading of every tick: the list of events, and each entity's strip. It fires `go` with a tick. */
@customElement("terrarium-history")
export class History extends LitElement {
  static override styles = themed(styles);

  @property({ attribute: false }) replay!: Replay;
  @property({ attribute: false }) drawing!: Drawing;
  @property({ attribute: false }) marks: Mark[] = [];
  @property({ attribute: false }) tick = 0;
  @state() private filter = "";
  @state() private status = "";
  @state() private events?: Mark[];
  @state() private spells: Spell[][] = [];

  override willUpdate(changed: PropertyValues): void {
    if (!changed.has("drawing")) return;
    [this.events, this.spells, this.status] = [undefined, [], ""];
    const { source, lastTick, isLive } = this.replay;
    if (this.drawing.strips && source.inMemory && lastTick <= UNASKED_TICKS && !isLive) this.readThrough();
  }

  private async readThrough(): Promise<void> {
    const { strips } = this.drawing;
    const scout = this.replay.scout();
    const [events, spells]: [Mark[], Spell[][]] = [[], []];
    try {
      for (let resumed = 0; scout.world.tick < scout.lastTick; ) {
        if (performance.now() - resumed > SLICE_MS) {
          this.status = `Reading tick ${Math.max(0, scout.world.tick)}…`;
          await new Promise((resolve) => setTimeout(resolve));
          if (!this.isConnected) return;
          resumed = performance.now();
        }
        await scout.seek(scout.world.tick + 1);
        if (events.length < MAX_EVENTS) events.push(...scout.world.events.map(markOf));
        const table = strips && scout.world.tick > 0 ? scout.world.table(strips.kind) : undefined;
        for (const id of table?.ids() ?? []) extend(spells, id, String(table!.value(strips!.field, id)));
      }
      [this.events, this.spells, this.status] = [
        events,
        spells,
        events.length < MAX_EVENTS ? "" : `Only the first ${events.length} are listed.`,
      ];
    } catch (error) {
      this.status = messageOfError(error);
    }
  }

  override render() {
    return html`${this.spells.length > 0 ? this.renderStrips() : nothing}
      <h2>Events</h2>
      <input type="search" aria-label="Filter events" placeholder="Filter" @input=${(event: Event) => {
        this.filter = (event.target as HTMLInputElement).value;
      }} />
      ${guard([this.events, this.marks, this.filter], () => this.renderEvents())}
      ${this.events || this.status ? html`<p class="aside">${this.status}</p>` : html`<button class="link" @click=${this.readThrough}>List every event${this.drawing.strips ? " and show time spent" : ""}</button>`}`;
  }

  private renderEvents() {
    const all = this.events
      ? [
          ...this.events,
          ...this.marks.filter((mark) => mark.shape === "note" || mark.shape === "remark"),
        ].sort((a, b) => a.tick - b.tick)
      : this.marks;
    const words = this.filter.toLowerCase().split(" ");
    const found = all.filter(({ text }) => words.every((word) => text.toLowerCase().includes(word)));
    return html`<div class="list">
      ${found.slice(0, LISTED).map(({ tick, text, shape }) => html`<button class=${shape === "fault" ? "problem" : ""} @click=${() => this.go(tick)}><span class="aside">${tick}</span> ${text}</button>`)}
      ${found.length > LISTED ? html`<p class="aside">And ${found.length - LISTED} more; filter to find them.</p>` : nothing}
    </div>`;
  }

  private renderStrips() {
    const { legend, kind } = this.drawing.strips!;
    const colours = new Map(Object.values(legend));
    const last = this.replay.lastTick;
    const strip = (spells: Spell[], id: number) => {
      const share = (label: string) =>
        Math.round(
          (100 *
            spells.reduce((sum, { doing, ticks }) => sum + (legend[doing]?.[0] === label ? ticks : 0), 0)) /
            last,
        );
      const summary = `${kind} ${id}: ${[...colours.keys()].map((label) => `${share(label)}% ${label}`).join(", ")}`;
      let tick = 0;
      const stops = spells.map(({ doing, ticks }) => {
        tick += ticks;
        return `${legend[doing]?.[1]} 0 ${(100 * tick) / last}%`;
      });
      return html`<div class="strip" role="img" aria-label=${summary} title=${summary} .style=${`background: linear-gradient(90deg, ${stops})`}><b>${id}</b></div>`;
    };
    return html`<h2>Time spent</h2>
      <div class="strips" @click=${(event: MouseEvent) => this.go(Math.round((last * (event.clientX - this.getBoundingClientRect().left)) / this.clientWidth))}>
        ${guard([this.spells], () => this.spells.map(strip))}
        <span class="now" .style=${`left: ${(100 * this.tick) / last}%`}></span>
      </div>
      <p class="legend aside">${[...colours].map(([label, colour]) => html`<span .style=${`--key: ${colour}`}>${label}</span>`)}</p>`;
  }

  private go(tick: number): void {
    this.dispatchEvent(new CustomEvent("go", { detail: tick }));
  }
}

function extend(spells: Spell[][], id: number, doing: string): void {
  spells[id] ??= [];
  const last = spells[id].at(-1);
  if (last?.doing === doing) last.ticks++;
  else spells[id].push({ doing, ticks: 1 });
}
