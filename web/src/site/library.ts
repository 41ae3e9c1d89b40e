import { html, LitElement, nothing } from "lit";
import { customElement, state } from "lit/decorators.js";
import { themed } from "../ui/theme";
import { messageOfError, settingText } from "../ui/words";
import { address, ask, type Listing, link, remember } from "./api";
import styles from "./site.css";

const PAGE = 100;
const collator = new Intl.Collator("en", { numeric: true });

interface Row extends Listing {
  players: string;
  setting: string;
  searched: string;
}

const ORDERS: Record<string, (a: Row, b: Row) => number> = {
  File: (a, b) => collator.compare(a.replay, b.replay),
  Game: (a, b) => collator.compare(a.game ?? "", b.game ?? ""),
  Players: (a, b) => collator.compare(a.players, b.players),
  Parameters: (a, b) => collator.compare(a.setting, b.setting),
  Score: (a, b) => best(a) - best(b),
  Faults: (a, b) => (a.faults ?? 0) - (b.faults ?? 0),
};

const best = ({ scores }: Listing) =>
  Math.max(-Number.MAX_SAFE_INTEGER, ...(scores ?? []).filter((score) => score !== null));

/** Seats that all have one value are told once. */
const once = (values: unknown[]) => (new Set(values).size === 1 ? values.slice(0, 1) : values).join(", ");

function rowOf(listing: Listing): Row {
  const players = once(listing.seats?.map((seat) => seat.name) ?? []);
  const setting = listing.error
    ? ""
    : settingText([...Object.entries(listing.parameters ?? {}), ["seed", `${listing.seed}`]]);
  return {
    ...listing,
    players,
    setting,
    searched: `${listing.replay} ${listing.game} ${players} ${setting}`.toLowerCase(),
  };
}

/** The folder's replays and tournaments. The search, filter and order live in the address. */
@customElement("terrarium-library")
export class Library extends LitElement {
  static override styles = themed(styles);

  @state() private rows?: Row[];
  @state() private tournaments: string[] = [];
  @state() private problem = "";
  @state() private listed = PAGE;
  @state() private chosen: string[] = [];

  override async firstUpdated(): Promise<void> {
    try {
      this.tournaments = await ask("tournaments");
      this.rows = (await ask<Listing[]>("replays")).map(rowOf);
    } catch (error) {
      this.problem = `The replays could not be listed: ${messageOfError(error)}`;
    }
  }

  override render() {
    return html`${this.tournaments.length > 0 ? html`<h1>Tournaments</h1><p class="cards">${this.tournaments.map((tournament) => html`<a href=${link({ tournament })}>Standings${tournament && ` of ${tournament}`}</a>`)}</p>` : nothing}
      <h1>Replays</h1>
      ${this.problem ? html`<p class="problem" role="alert">${this.problem}</p>` : this.rows ? this.renderRows(this.rows) : html`<p class="aside">Loading…</p>`}
      <p class="aside">Drop a replay on this page to watch it. It is not uploaded.</p>`;
  }

  private renderRows(rows: Row[]) {
    if (rows.length === 0)
      return html`<p>There are none here yet. Record one with <code>terrarium run</code>.</p>`;
    const [search, game, faulty, order] = ["search", "game", "faulty", "order"].map(
      (key) => address.get(key) ?? "",
    ) as [string, string, string, string];
    const words = search.toLowerCase().split(" ");
    const found = rows.filter(
      (row) =>
        (!game || row.game === game) &&
        (!faulty || row.faults || row.error) &&
        words.every((word) => row.searched.includes(word)),
    );
    const compare = new Map(Object.entries(ORDERS)).get(order.replace("-", ""));
    if (compare) found.sort((a, b) => (order.startsWith("-") ? compare(b, a) : compare(a, b)));
    const typed = (key: string) => (event: Event) =>
      this.choose(key, (event.target as HTMLInputElement).value);
    const [replay, other] = this.chosen;
    return html`<div class="filters">
        <input type="search" aria-label="Search" placeholder="Search files, players and parameters" .value=${search} @input=${typed("search")} />
        <select aria-label="Game" @change=${typed("game")}>
          <option value="">All games</option>
          ${[...new Set(rows.map((row) => row.game))].map((name) => (name ? html`<option .selected=${name === game}>${name}</option>` : nothing))}
        </select>
        <label><input type="checkbox" .checked=${!!faulty} @change=${() => this.choose("faulty", faulty ? "" : "1")} /> With faults</label>
        <span class="aside" role="status">${found.length} of ${rows.length}</span>
        ${replay && other ? html`<a href=${link({ replay, compare: other })}>Compare the two</a>` : html`<span class="aside">Tick two to compare them</span>`}
      </div>
      <div class="scroll"><table>
        <tr><td></td>${Object.keys(ORDERS).map((name) => html`<th aria-sort=${order === name ? "ascending" : order === `-${name}` ? "descending" : "none"}><button @click=${() => this.choose("order", order === name ? `-${name}` : name)}>${name}</button></th>`)}</tr>
        ${found.slice(0, this.listed).map((row) => this.renderRow(row))}
      </table></div>
      ${
        found.length > this.listed
          ? html`<p><button class="link" @click=${() => {
              this.listed += 5 * PAGE;
            }}>Show more</button></p>`
          : nothing
      }`;
  }

  private renderRow({ replay, error, game, players, setting, scores, faults }: Row) {
    const toggle = () => {
      this.chosen = this.chosen.includes(replay)
        ? this.chosen.filter((name) => name !== replay)
        : [...this.chosen.slice(-1), replay];
    };
    return html`<tr>
      <td><input type="checkbox" aria-label="Compare ${replay}" .checked=${this.chosen.includes(replay)} @change=${toggle} /></td>
      <td class="file"><a href=${link({ replay })}>${replay}</a></td>
      ${
        error
          ? html`<td colspan="5" class="problem">${error}</td>`
          : html`<td>${game}</td><td>${players}</td><td class="aside">${setting}</td>
        <td>${scores ? once(scores.map((score) => score ?? "none")) : "unfinished"}</td><td class=${faults ? "problem" : "aside"}>${faults}</td>`
      }
    </tr>`;
  }

  private choose(key: string, value: string): void {
    remember(key, value);
    this.listed = PAGE;
    this.requestUpdate();
  }
}
