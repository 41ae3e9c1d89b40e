/** The script pictures.js, which only a tournament's page loads. */

import { Task } from "@lit/task";
import { html, LitElement, nothing } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import type { HeatMapSaver, HeatTable, PicturesPage } from "../site/pictures-page";
import { themed } from "../ui/theme";
import { messageOfError } from "../ui/words";
import type { Curves, Faults, Overview, Pairs, Shortfall } from "./answers";
import { faultPicture } from "./faults";
import { compose } from "./figure";
import { heatFigure } from "./heat-map";
import { LIGHT } from "./palette";
import { save } from "./save";
import "./maps-section";
import { leadPicture, partnerPicture } from "./pairs";
import { drawn, menu, remark, unreadNotice } from "./parts";
import { picture } from "./picture";
import styles from "./pictures.css";
import { scorePicture } from "./scores";
import { TournamentData } from "./tournament-data";
import { worstPicture } from "./worst";

/** All of a tournament's pictures, under one choice of player. */
@customElement("terrarium-pictures")
export class Pictures extends LitElement implements HeatMapSaver {
  static override styles = themed(styles);

  @property({ attribute: false }) page!: PicturesPage;
  @state() private data?: TournamentData;
  @state() private player = "";
  private readonly loading = new Task(this, {
    args: () => [this.page] as const,
    task: async ([page]) => new TournamentData(page, await page.ask<Overview>("overview")),
    onComplete: (data) => this.show(data),
  });

  private show(data: TournamentData): void {
    // A hand-out starts with its own group, all of whose matches it holds.
    const own =
      !this.data &&
      data.partial &&
      data.overview.players.find(({ matches, held }) => held > 0 && held === matches);
    const wanted = this.data ? this.player : (data.page.address.get("focus") ?? data.page.you);
    this.player = data.names.find((name) => name === wanted) ?? (own ? own.name : "");
    this.data = data;
  }

  override render() {
    const { data, player } = this;
    const { error } = this.loading;
    if (error)
      return html`<p class="problem" role="alert">The pictures could not be made: ${messageOfError(error)}</p>`;
    if (!data || data.overview.matches === 0) return nothing;
    const players = data.names.toSorted().map((name): [string, string] => [name, name]);
    const section = (title: string, make: (data: TournamentData, player: string) => Promise<unknown>) =>
      html`<section aria-label=${title}><h2>${title}</h2><div class="row">${drawn(data, [player], () => make(data, player))}</div></section>`;
    return html`<header>
        <h1>Pictures</h1>
        ${menu("Player", [["", "Everyone"], ...players], player, this.choose)}
        <span class="aside">Choose a point, cell or bar for its matches.</span>
      </header>
      ${section("Parameters", scores)}
      ${section("Pairs", pairs)}
      ${
        data.overview.held === 0
          ? nothing
          : html`<div class="row">${section("Worth watching", worst)}${section("Faults", faults)}</div>
      <section aria-label="Where and when"><h2>Where and when</h2><terrarium-maps .data=${data} .player=${player}></terrarium-maps></section>`
      }`;
  }

  saveHeatMap(table: HeatTable, format: "svg" | "png"): Promise<void> {
    return save(
      compose(heatFigure(table, this.data?.sourceOf(this.data.overview.matches) ?? ""), LIGHT),
      format,
    );
  }

  private readonly choose = (player: string): void => {
    this.page.remember("focus", player);
    this.player = player;
  };
}

async function scores(data: TournamentData, player: string) {
  const parameters = await data.ask<Curves[]>("scores");
  if (parameters.length === 0) return remark("No parameter varies in this tournament.");
  return parameters.map((curves) => picture(data, scorePicture(data, curves, player)));
}

async function pairs(data: TournamentData, player: string) {
  const { leads, partners } = await data.ask<Pairs>("pairs");
  if (leads.every(({ difference }) => difference === null))
    return remark("No two players have results to compare.");
  return [
    partners.length > 0 ? picture(data, partnerPicture(data, partners, player)) : nothing,
    picture(data, leadPicture(data, leads, player)),
  ];
}

async function worst(data: TournamentData, chosen: string) {
  const player = chosen || data.names[0]!;
  const rows = (await data.ask<Shortfall[]>("worst")).filter((row) => row.player === player);
  if (rows.length === 0)
    return remark(
      `No match of ${player}${data.partial ? " that is here" : ""} fell short of its prediction.`,
    );
  return picture(data, worstPicture(data, rows, player));
}

async function faults(data: TournamentData, player: string) {
  const { bars, unread } = await data.ask<Faults>("faults");
  if (bars.length + unread.length === 0)
    return remark(`No player had a fault${data.partial ? " in the matches that are here" : ""}.`);
  return [unreadNotice(unread), bars.length > 0 ? picture(data, faultPicture(data, bars, player)) : nothing];
}
