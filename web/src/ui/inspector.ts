import { html, LitElement, nothing } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import type { Selection } from "../draw/scene";
import type { Table } from "../format/world";
import { type Field, Field_Type } from "../generated/replay_pb";
import { hiddenFrom, requestOf } from "./actions";
import "./chart";
import { BackgroundRead } from "./background-read";
import { type ChartData, fieldChart } from "./chart-data";
import { FocusKeeper } from "./focus-keeper";
import styles from "./inspector.css";
import { requestView } from "./request";
import type { Session } from "./session";
import { themed } from "./theme";
import type { Viewpoint } from "./viewpoint";
import { valueText } from "./words";

/** Chooses any entity, and shows its fields, its action and a chart of one field, from the schema alone. */
@customElement("terrarium-inspector")
export class Inspector extends LitElement {
  static override styles = themed(styles);

  @property({ attribute: false, hasChanged: () => true }) session!: Session;
  @property({ attribute: false }) viewpoint!: Viewpoint;
  @state() private charted = "";
  private isChartWanted = false;
  private readonly chart = new BackgroundRead<ChartData>(this);

  constructor() {
    super();
    new FocusKeeper(this);
  }

  override willUpdate(): void {
    const { session, charted } = this;
    const { selection } = this.viewpoint;
    if (selection && session.replay.world.table(selection.kind).field(charted)) {
      const subject = [selection.kind, selection.id, charted];
      this.chart.keepUp(session, subject, (pace) => fieldChart(session.replay, selection, charted, pace));
    } else {
      this.charted = "";
      this.chart.hostDisconnected();
    }
  }

  override render() {
    const { world } = this.session.replay;
    const { selection, select } = this.viewpoint;
    const chooseKind = (event: Event) => {
      const kind = (event.target as HTMLSelectElement).value;
      select(kind ? { kind, id: world.table(kind).ids()[0] ?? 0 } : undefined);
    };
    const chooseId = (event: Event) => {
      const { valueAsNumber: id, validity } = event.target as HTMLInputElement;
      if (selection && validity.valid) select({ kind: selection.kind, id });
    };
    return html`<section class="inspector" tabindex="-1">
      <h2>Inspector</h2>
      <div class="chooser">
        <select aria-label="Kind of entity" @change=${chooseKind}>
          <option value="" .selected=${!selection}>Click something, or choose</option>
          ${[...world.entities, world.table("seat"), world.table("action")].map(({ kind }) => html`<option .selected=${kind.name === selection?.kind}>${kind.name}</option>`)}
        </select>
        ${selection ? html`<input type="number" aria-label="Id" required min="0" max="99999999" .value=${String(selection.id)} @input=${chooseId} />` : nothing}
      </div>
      ${selection ? this.renderEntity(selection) : nothing}
      ${this.session.drawing?.trailTicks === 0 ? nothing : this.renderSwitches()}
    </section>`;
  }

  override updated(): void {
    const chart = this.renderRoot.querySelector("terrarium-chart");
    if (!chart || !this.isChartWanted) return;
    this.isChartWanted = false;
    requestAnimationFrame(() => chart.scrollIntoView({ block: "nearest" }));
  }

  private renderEntity(selection: Selection) {
    const { replay, drawing, journal, playhead } = this.session;
    const { kind, id } = selection;
    const table = replay.world.table(kind);
    const hidden = hiddenFrom(replay, selection);
    const request = hidden && kind === "seat" ? undefined : requestOf(replay, drawing!, selection);
    const chart = this.chart.value
      ? html`<terrarium-chart class="field" .data=${this.chart.value} .tick=${replay.world.tick} @go=${({ detail }: CustomEvent<number>) => playhead.goTo(detail)}></terrarium-chart>`
      : html`<p class="aside">Reading…</p>`;
    return html`${table.has(id) ? nothing : html`<p class="aside">There is no ${kind} ${id} at this tick.</p>`}
      ${hidden ? html`<p class="aside">${hidden}</p>` : nothing}
      ${request && (table.has(id) || request.actions.length > 0) ? requestView(replay.world.table("action"), request) : nothing}
      <slot></slot>
      <dl>${table.kind.fields.map((field) => this.renderField(table, id, field))}</dl>
      ${this.charted ? chart : nothing}
      ${drawing!.inspect?.(selection, journal.notes)}`;
  }

  /** A row keeps its buttons whatever its value, so that the focus has somewhere to stay. */
  private renderField(table: Table, id: number, field: Field) {
    const { name, type, target } = field;
    const value = table.has(id) ? table.value(name, id) : null;
    const text = table.has(id) ? valueText(field, value) : "–";
    const toggleChart = () => {
      this.charted = this.charted === name ? "" : name;
      this.isChartWanted = true;
    };
    const follow = () => value !== null && this.viewpoint.select({ kind: target, id: Number(value) });
    const shown =
      type === Field_Type.REFERENCE
        ? html`<button class="link" aria-disabled=${value === null} @click=${follow}>${value === null ? text : `${target} ${value}`}</button>`
        : text;
    return html`<div data-field=${name}>
      <dt><button aria-label="Chart ${name}" title="Chart ${name}" aria-pressed=${this.charted === name} @click=${toggleChart}>${name}</button></dt>
      <dd title=${String(value ?? "")}>${shown}</dd>
    </div>`;
  }

  private renderSwitches() {
    const { selection, showsTrails, follows, toggleTrails, toggleFollow } = this.viewpoint;
    return html`<div class="switches">
      <label><input type="checkbox" .checked=${showsTrails} @change=${toggleTrails} /> Trails</label>
      ${selection ? html`<label><input type="checkbox" .checked=${follows} @change=${toggleFollow} /> Follow</label>` : nothing}
    </div>`;
  }
}
