import "./decision";
import { html, LitElement, nothing } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { between } from "../format/by-tick";
import { isFault } from "../format/events";
import { Note_Type, type Remark } from "../generated/replay_pb";
import type { AskForDecision } from "./decision";
import "../remarks/panel";
import { subjectOf } from "./actions";
import "./chart";
import { type ChartData, summaryCharts } from "./chart-data";
import "./event-list";
import "./inspector";
import { EventMark } from "./journal";
import { seatCards } from "./seats";
import type { Session } from "./session";
import styles from "./side-panel.css";
import "./strips";
import { themed } from "./theme";
import type { Mark } from "./timeline";
import { selectionOf, type Viewpoint } from "./viewpoint";
import { eventText } from "./words";

const EVENTS_LISTED = 8;

/** All that stands beside the picture. A bare one has only the seats and the selection. */
@customElement("terrarium-side-panel")
export class SidePanel extends LitElement {
  static override styles = themed(styles);

  @property({ attribute: false, hasChanged: () => true }) session!: Session;
  @property({ attribute: false }) viewpoint!: Viewpoint;
  @property({ attribute: false }) askForDecision?: AskForDecision;
  @property({ attribute: false }) bare = false;
  /** The replay's name as it stands in an address, without its ending. */
  @property({ attribute: false }) name = "";
  /** Charts and lists wait for the first picture. */
  @state() private painted = false;
  private charts: ChartData[] = [];
  private chartedGaps?: unknown;

  override firstUpdated(): void {
    requestAnimationFrame(() =>
      setTimeout(() => {
        this.painted = true;
      }),
    );
  }

  override render() {
    const { session, viewpoint, bare } = this;
    const { replay, drawing, journal } = session;
    return html`${bare ? nothing : this.renderRemarks()}
      ${seatCards(replay, drawing, journal, session.onChange)}
      ${drawing && (!bare || viewpoint.selection) ? html`<terrarium-inspector .session=${session} .viewpoint=${viewpoint}>${bare ? nothing : html`<terrarium-decision .session=${session} .viewpoint=${viewpoint} .ask=${this.askForDecision} .name=${this.name}></terrarium-decision>`}</terrarium-inspector>` : nothing}
      ${bare || !this.painted ? nothing : this.renderAnalysis()}`;
  }

  private renderRemarks() {
    const { remarks, replay, playhead } = this.session;
    if (remarks.all.length + remarks.strays.length === 0 && !remarks.unsaved) return nothing;
    const choose = ({ detail }: CustomEvent<Remark>) => {
      playhead.jumpTo(detail.tick);
      if (detail.entity) this.viewpoint.select(selectionOf(detail.entity, replay.schema.kinds));
    };
    return html`<terrarium-remarks .remarks=${remarks} .listed=${remarks.all} .name=${this.name || replay.header.game}
      .passed=${remarks.all.findLast(({ tick }) => tick <= replay.world.tick)?.tick} @choose=${choose}></terrarium-remarks>`;
  }

  private renderAnalysis() {
    const { session } = this;
    const { replay, journal, drawing, playhead, watch } = session;
    // The list of gaps is a new one whenever the file has changed in any way.
    if (this.chartedGaps !== replay.file.missing) this.charts = summaryCharts(replay, drawing);
    this.chartedGaps = replay.file.missing;
    const go = ({ detail }: CustomEvent<number>) => drawing && playhead.goTo(detail);
    const charts = this.charts.map(
      (data) => html`<terrarium-chart .data=${data} .tick=${replay.world.tick} @go=${go}></terrarium-chart>`,
    );
    if (!drawing) return charts;
    return html`${charts}
      ${drawing.strips ? html`<terrarium-strips .session=${session} .strips=${drawing.strips}></terrarium-strips>` : nothing}
      <terrarium-event-list .session=${session} .marks=${journal.marks} .revision=${watch.revision} @choose=${this.goToMark}></terrarium-event-list>
      ${this.renderTick()}`;
  }

  private renderTick() {
    const { tick, events } = this.session.replay.world;
    const marked = this.session.journal.notesAt(tick).filter(({ type }) => type === Note_Type.MARK);
    const violations = between(this.session.journal.violations, tick, tick);
    return html`<section class="events">
      <h2>This tick</h2>
      ${violations.slice(0, EVENTS_LISTED).map(({ text }) => html`<p class="problem">${text}</p>`)}
      ${events.length + marked.length + violations.length === 0 ? html`<p class="aside">No events.</p>` : nothing}
      ${events.slice(0, EVENTS_LISTED).map((event) => html`<p class=${isFault(event) ? "problem" : ""}>${eventText(event)}</p>`)}
      ${events.length > EVENTS_LISTED ? html`<p class="aside">And ${events.length - EVENTS_LISTED} more.</p>` : nothing}
      ${marked.slice(0, EVENTS_LISTED).map(({ seat, text }) => html`<p>Seat ${seat} marked: ${text}</p>`)}
    </section>`;
  }

  private async goToMark({ detail: mark }: CustomEvent<Mark>): Promise<void> {
    const { playhead, replay } = this.session;
    await playhead.jumpTo(mark.tick);
    if (mark instanceof EventMark && mark.event.kind.name === "refused")
      this.viewpoint.select(subjectOf(replay, mark.event));
  }
}
