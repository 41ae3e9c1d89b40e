import { html, LitElement, nothing } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { guard } from "lit/directives/guard.js";
import { themed } from "../../ui/theme";
import { counted, messageOfError } from "../../ui/words";
import { link, remember } from "../api";
import { awaited } from "../awaited";
import { FolderPoller } from "../folder-poller";
import { type HeatMapSaver, loadPictures, picturesPage } from "../pictures-page";
import shared from "../site.css";
import { type Cell, chooseCell, chosenCell, labelOf } from "./cell";
import { heatMap } from "./heat-map";
import { cellMatches, failures, list } from "./match-lists";
import { ranking } from "./ranking";
import { Snapshot } from "./snapshot";
import type { Player, Standings } from "./standings";
import styles from "./tournament.css";

/** Standings, a heat map of players by setting, the matches behind any cell, and the pictures. */
@customElement("terrarium-tournament")
export class Tournament extends LitElement {
  static override styles = themed(shared, styles);

  @property() folder = "";
  @property({ type: Boolean }) served = false;
  /** The reader's own player, if it has one. */
  @property() you = "";
  @state() private hasPictures = false;
  private readonly poller: FolderPoller<Snapshot> = new FolderPoller(this, (held) => this.read(held));

  private async read(held?: Snapshot): Promise<Snapshot | undefined> {
    const script = loadPictures();
    const snapshot = await Snapshot.read(this.folder, this.served, held, this.poller.reload);
    if (this.poller.content) await snapshot?.prepareToReplace(this.poller.content);
    this.hasPictures = await script;
    return snapshot;
  }

  override render() {
    const snapshot = this.poller.content;
    return html`<h1>Standings${this.folder && ` of ${this.folder}`}</h1>
      ${this.poller.notice()}
      ${snapshot ? this.renderSnapshot(snapshot) : nothing}`;
  }

  private renderSnapshot(snapshot: Snapshot) {
    const { summary } = snapshot;
    const { standings } = summary;
    const own = standings.players.find(({ name }) => name === this.you);
    const you = own?.name ?? "";
    const cell = chosenCell(summary, you);
    const reasons = (title: string, items: string[][]) =>
      list(
        title,
        items,
        ([name, reason]) => html`<b>${name}</b>: <span class="reason">${reason}</span>`,
        String,
      );
    return html`${this.renderCounts(standings)}
      ${own ? this.renderOwn(own, standings) : nothing}
      ${ranking(standings, you, this.faultsLink)}
      ${standings.cautions.map((caution) => html`<p role="note">${caution}</p>`)}
      ${failures(summary)}
      ${reasons(
        "Skipped players",
        standings.skipped.map(({ name, reason }) => [name, reason]),
      )}
      ${reasons(
        "Not counted until the tournament is run again",
        standings.unusable.map(({ file, problem }) => [file, problem]),
      )}
      <h1>By setting</h1>
      <div class="by-setting">
        ${heatMap(standings, cell, {
          chooseCell: async (player, setting) => {
            chooseCell(summary, player, setting);
            this.requestUpdate();
            await this.updateComplete;
            this.renderRoot.querySelector(".cell")?.scrollIntoView({ block: "nearest" });
          },
          save: this.hasPictures
            ? (table, format) =>
                this.renderRoot
                  .querySelector<HTMLElement & HeatMapSaver>("terrarium-pictures")!
                  .saveHeatMap(table, format)
            : undefined,
          shadeBySetting: (on) => {
            remember("shade", on ? "setting" : "");
            this.requestUpdate();
          },
        })}
        ${cell ? this.renderCell(snapshot, cell) : html`<p class="aside hint">Choose a cell for its matches.</p>`}
      </div>
      ${!this.hasPictures ? html`<p class="problem">There are no pictures, because pictures.js could not be fetched.</p>` : html`<terrarium-pictures .page=${guard([snapshot], () => picturesPage(snapshot, this.served, you))}></terrarium-pictures>`}`;
  }

  private libraryLink(filter: Record<string, string>): string {
    return link({ ...(this.folder && { in: this.folder }), ...filter });
  }

  private readonly faultsLink = (player: string) => this.libraryLink({ player, faulty: "1" });

  /** In a long ranking, the reader's row may be out of sight. */
  private renderOwn({ name, rank, games, faults }: Player, { players }: Standings) {
    const isShared = players.some((other) => other.rank === rank && other.name !== name);
    return html`<p>You ${isShared ? "share" : "have"} rank <b>${rank}</b> of ${players.length}, after
      <a href=${this.libraryLink({ player: name })}>${counted(games, "game")}</a> with
      ${faults ? html`<a href=${this.faultsLink(name)}>${counted(faults, "fault")}</a>` : "no faults"}.</p>`;
  }

  private renderCounts({ game, matches, missing, failed, superseded, higherIsBetter }: Standings) {
    const inLibrary = (filter: Record<string, string>, text: string) =>
      html`<a href=${this.libraryLink(filter)}>${text}</a>`;
    return html`<p class="aside counts">${matches} of ${matches + missing + failed} matches of ${game}${missing ? `, ${missing} missing` : ""}${failed ? html`, ${inLibrary({ result: "failed" }, `${failed} failed`)}` : ""}${superseded ? html`, ${inLibrary({ superseded: "1" }, `${superseded} superseded`)} and not counted` : ""}.${higherIsBetter ? "" : " A lower score is better."}</p>`;
  }

  private renderCell(snapshot: Snapshot, cell: Cell) {
    const heading = `${cell.player}, ${labelOf(cell.values)}`;
    const failure = (error: unknown) =>
      html`<p class="problem">The matches could not be listed: ${messageOfError(error)}</p>`;
    return html`<section class="cell" aria-label="The cell's matches"><h1>${heading}</h1>
      ${awaited(snapshot, heading, () => cellMatches(snapshot, cell).catch(failure), html`<p class="aside">Loading…</p>`)}
    </section>`;
  }
}
