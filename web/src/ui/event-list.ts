import { html, LitElement, nothing, type PropertyValues } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { byTick } from "../format/by-tick";
import { scanEvents } from "../format/events";
import type { Pace } from "../format/pace";
import { BackgroundRead } from "./background-read";
import styles from "./event-list.css";
import { FocusKeeper } from "./focus-keeper";
import { EventMark } from "./journal";
import { LongList } from "./long-list";
import listStyles from "./long-list.css";
import type { Session } from "./session";
import { themed } from "./theme";
import type { Mark } from "./timeline";
import { matcher } from "./words";

const ROW_PIXELS = 24;
const MAX_MINOR_EVENTS = 100_000;

/** The timeline's marks and, on request, every other event. It fires `choose` with a mark. */
@customElement("terrarium-event-list")
export class EventList extends LitElement {
  static override styles = themed(listStyles, styles);

  @property({ attribute: false }) session!: Session;
  @property({ attribute: false }) marks: Mark[] = [];
  /** The watch's revision, at each change of which the file is read again. */
  @property({ attribute: false }) revision = "";
  @state() private filter = "";
  @state() private asked = false;

  private readonly list = new LongList(this, ROW_PIXELS);
  private readonly minor = new BackgroundRead<Mark[]>(this);
  private listedMinor?: Mark[];
  private found: Mark[] = [];

  constructor() {
    super();
    new FocusKeeper(this);
  }

  override willUpdate(changed: PropertyValues): void {
    this.asked ||= this.session.isQuickToRead && !!this.session.drawing?.strips;
    if (this.asked) this.minor.keepUp(this.session, [], (pace) => this.readMinor(pace));
    if (changed.has("marks") || changed.has("filter") || this.listedMinor !== this.minor.value) {
      this.listedMinor = this.minor.value;
      this.found = this.marks
        .concat(this.listedMinor ?? [])
        .filter(matcher(this.filter))
        .sort(byTick);
    }
  }

  override render() {
    return html`<section tabindex="-1">
      <h2>Events</h2>
      <input type="search" aria-label="Filter events" placeholder="Filter" @input=${(event: Event) => {
        this.filter = (event.target as HTMLInputElement).value;
      }} />
      ${this.list.render("Events", this.found, renderRow, (mark) => this.dispatchEvent(new CustomEvent("choose", { detail: mark })))}
      ${
        this.asked
          ? nothing
          : html`<button class="link" @click=${() => {
              this.asked = true;
            }}>List every event</button>`
      }
      <p class="aside">${this.status}</p>
    </section>`;
  }

  private get status(): string {
    const minor = this.minor.value;
    if (this.asked && !minor) return "Reading…";
    return minor && minor.length >= MAX_MINOR_EVENTS
      ? `After tick ${minor.at(-1)!.tick}, only the timeline's events are listed.`
      : "";
  }

  private async readMinor(pace: Pace): Promise<Mark[]> {
    const marks: Mark[] = [];
    for await (const events of scanEvents(this.session.replay.file, 0, 1, (kind) => !kind.onTimeline, pace)) {
      for (const event of events) marks.push(new EventMark(event));
      if (marks.length >= MAX_MINOR_EVENTS) break;
    }
    return marks;
  }
}

const renderRow = ({ tick, text, shape }: Mark) =>
  html`<div class="row ${shape === "fault" || shape === "violation" ? "problem" : ""}" title=${text}><span class="aside">${tick}</span> ${text}</div>`;
