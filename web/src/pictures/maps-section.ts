import { html, LitElement, nothing } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { themed } from "../ui/theme";
import type { Layer, LayerTotals, Maps } from "./answers";
import { histogramPicture } from "./histogram";
import { type LayerView, mapPicture } from "./map";
import { type Orientation, orientationOf, PLAIN } from "./orientation";
import { drawn, menu, remark, unreadNotice } from "./parts";
import { picture } from "./picture";
import styles from "./pictures.css";
import { matchCount, spaced } from "./text";
import type { TournamentData } from "./tournament-data";

/** The events that every game has, which come after its own. */
const COMMON_EVENTS = ["fault", "refused"];

/** The maps and the histogram. A server makes them only when asked, since it must read every tick. */
@customElement("terrarium-maps")
export class MapsSection extends LitElement {
  static override styles = themed(styles);

  @property({ attribute: false }) data!: TournamentData;
  @property() player = "";
  @state() private asked = false;
  private orientation?: Promise<Orientation | undefined>;

  override render() {
    const { page, overview } = this.data;
    if (page.served && !this.asked && !page.address.has("maps")) {
      return html`<p class="remark"><button @click=${this.ask}>Draw the maps</button>
        <span class="aside">The first time, this reads every tick of ${matchCount(overview.held)}.</span></p>`;
    }
    return drawn(
      this.data,
      [this.player, page.address.get("event"), page.address.get("entity")],
      async () => this.renderMaps(this.data, await this.data.ask<Maps>("maps")),
      page.served ? `Reading the ticks of ${matchCount(overview.held)}…` : undefined,
    );
  }

  private ask(): void {
    this.data.page.remember("maps", "1");
    this.asked = true;
  }

  private async renderMaps(data: TournamentData, maps: Maps) {
    if (maps.matches === 0) return unreadNotice(maps.unread);
    this.orientation ??= data.page
      .drawingOf(data.overview.firstReplay!)
      .then(orientationOf)
      .catch(() => undefined);
    const orientation = await this.orientation;
    if (!orientation) this.orientation = undefined;
    const order = (layer: Layer) =>
      layer.event && COMMON_EVENTS.includes(layer.name)
        ? 4
        : (layer.owned ? 0 : 2) + (layer.highlighted ? 0 : 1);
    const layers = maps.layers.toSorted((a, b) => order(a) - order(b));
    const events = await this.renderLayer(
      data,
      maps,
      "Event",
      layers.filter(({ event }) => event),
      orientation ?? PLAIN,
    );
    const entities = await this.renderLayer(
      data,
      maps,
      "Entity",
      layers.filter(({ event }) => !event),
      orientation ?? PLAIN,
    );
    return html`${unreadNotice(maps.unread)}
      ${orientation ? nothing : remark("The game's drawing could not be opened, so the maps may be the other way up.")}
      ${events ?? remark("No event happened in these matches.")}
      ${entities ?? remark("Nothing in this game has an x and a y, so there is no map of where its entities go.")}`;
  }

  private async renderLayer(
    data: TournamentData,
    maps: Maps,
    label: "Event" | "Entity",
    layers: Layer[],
    orientation: Orientation,
  ) {
    const { player } = this;
    const key = label.toLowerCase();
    const layer = layers.find(({ name }) => name === data.page.address.get(key)) ?? layers[0];
    if (!layer) return undefined;
    const number = data.overview.players.find(({ name }) => name === player)?.number;
    const totals = await data.ask<LayerTotals>(
      `map-${maps.layers.indexOf(layer)}${number === undefined ? "" : `-${number}`}`,
    );
    const view = { maps, layer, totals, player };
    const choose = (name: string) => {
      data.page.remember(key, name);
      this.requestUpdate();
    };
    return html`<div class="controls">${menu(
      label,
      layers.map(({ name }) => [name, spaced(name)]),
      layer.name,
      choose,
    )}</div>
      ${remarksOn(view).map(remark)}
      <div class="row">
        ${totals.cells.length > 0 ? picture(data, mapPicture(data, view, orientation)) : nothing}
        ${totals.periods.length > 0 ? picture(data, histogramPicture(data, view)) : nothing}
      </div>`;
  }
}

function remarksOn({ maps, layer, totals, player }: LayerView): string[] {
  const name = `${spaced(layer.name)}${layer.event ? " event" : ""}`;
  const remarks: string[] = [];
  if (player && !layer.owned) {
    const why = maps.gameInstalled ? "" : " It may with its jar on --game-path.";
    remarks.push(
      `The game does not say that any ${name} belongs to a seat, so this counts every one in the matches of ${player}.${why}`,
    );
  }
  if (totals.cells.length === 0) {
    remarks.push(
      totals.periods.length === 0
        ? `There is no ${name} for ${player}.`
        : `There is no map, because no ${name} has an x and a y or refers to something that has.`,
    );
  }
  return remarks;
}
