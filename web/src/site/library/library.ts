import { html, LitElement, nothing } from "lit";
import { customElement, property, state } from "lit/decorators.js";

import { themed } from "../../ui/theme";
import { address, askIfChanged, link, remember, type Tagged } from "../api";
import { FolderPoller } from "../folder-poller";
import type { MatchRow } from "../match";
import shared from "../site.css";
import { Catalogue, type Entry } from "./catalogue";
import { filterOf, filtersIn, rangeOf } from "./filter";
import { filterForm, searchBox } from "./filter-form";
import styles from "./library.css";
import { COLUMNS, inOrder } from "./order";
import { libraryRow } from "./row";

const FIRST_ROWS = 50;
const MORE_ROWS = 250;

async function read(held?: Tagged<Catalogue>): Promise<Tagged<Catalogue> | undefined> {
  const answer = await askIfChanged<{ matches: MatchRow[]; tournaments: string[] }>(
    "library",
    held?.tag ?? "",
  );
  return (
    answer && { tag: answer.tag, content: new Catalogue(answer.content.matches, answer.content.tournaments) }
  );
}

/** Why a filter may have found nothing. */
function hintFor({ entries }: Catalogue): string {
  if (["score", "seed"].some((key) => address.get(key) && !rangeOf(address.get(key)!)))
    return "A score or seed is a number, or a range such as 1..5.";
  if (
    /^(won|lost|drawn)$/.test(address.get("result") ?? "") &&
    entries.some(({ match }) => match.cooperative)
  )
    return "Nobody wins or loses a co-operative game: sort by Score to find the worst matches.";
  return address.has("search") ? "The search matches whole words and names." : "";
}

/** The folder's replays and tournaments. The search, filters, order and length of the list live in the address. */
@customElement("terrarium-library")
export class Library extends LitElement {
  static override styles = themed(shared, styles);

  @property({ type: Boolean }) served = false;
  @state() private compared: string[] = [];
  private readonly poller = new FolderPoller(this, read);
  private readonly startsOpen = matchMedia("(min-width: 700px) and (min-height: 500px)").matches;
  private sorted?: { catalogue: Catalogue; by: string; entries: Entry[] };

  override render() {
    const catalogue = this.poller.content?.content;
    const tournaments = catalogue?.tournaments ?? [];
    return html`${tournaments.length > 0 ? html`<h1>Tournaments</h1><p class="cards">${tournaments.map((tournament) => html`<a href=${link({ tournament })}>Standings${tournament && ` of ${tournament}`}</a>`)}</p>` : nothing}
      <h1>Replays</h1>
      ${this.poller.notice()}
      ${catalogue ? this.renderMatches(catalogue) : nothing}
      <p class="aside">Drop a replay on this page to watch it, or two to compare them. They are not uploaded.</p>`;
  }

  private renderMatches(catalogue: Catalogue) {
    if (catalogue.entries.length === 0)
      return html`<p>There are none here yet. Record one with <code>terrarium run</code>.</p>`;
    const found = this.inOrder(catalogue).filter(filterOf(address, catalogue));
    const shown = Math.max(FIRST_ROWS, Number(address.get("rows")) || 0);
    const filters = filtersIn(address);
    const menus = filters.filter((key) => key !== "search").length;
    const clear = () => {
      for (const key of filters) this.choose(key, "");
    };
    const [replay, compare] = this.compared.filter((name) =>
      catalogue.entries.some(({ key }) => key === name),
    );
    return html`${searchBox(this.choose)}
      <details .open=${this.startsOpen}><summary>Filters${menus > 0 ? ` (${menus})` : ""}</summary>${filterForm(catalogue, this.choose)}</details>
      <p class="count">
        <b role="status">${found.length} of ${catalogue.entries.length}</b>
        ${filters.length > 0 ? html`<button class="link" @click=${clear}>Clear the filters</button>` : nothing}
        ${replay && compare ? html`<a href=${link({ replay, compare })}>Compare the two</a>` : html`<span class="aside">Tick two to compare them</span>`}
      </p>
      ${found.length > 0 ? this.renderTable(found.slice(0, shown)) : html`<p>No match fits. ${hintFor(catalogue)}</p>`}
      ${found.length > shown ? html`<p><button class="link" @click=${() => this.choose("rows", String(shown + MORE_ROWS))}>Show more</button></p>` : nothing}`;
  }

  private renderTable(entries: Entry[]) {
    const order = address.get("order");
    const player = address.get("player") ?? "";
    const heading = (name: string) =>
      html`<th class="by-${name.toLowerCase()}" aria-sort=${order === name ? "ascending" : order === `-${name}` ? "descending" : "none"}><button @click=${() => this.choose("order", order === name ? `-${name}` : name)}>${name}</button></th>`;
    return html`<div class="scroll"><table>
      <thead><tr><td class="compare"></td>${COLUMNS.map(heading)}</tr></thead>
      <tbody>${entries.map((entry) => libraryRow(entry, player, this.compared.includes(entry.key), this.toggle))}</tbody>
    </table></div>`;
  }

  /** Sorting takes longer than filtering, so it is done first and kept. */
  private inOrder(catalogue: Catalogue): Entry[] {
    const [order, player] = [address.get("order") ?? "", address.get("player") ?? ""];
    const by = /Result|Score|Faults/.test(order) ? `${order} ${player}` : order;
    if (this.sorted?.catalogue !== catalogue || this.sorted.by !== by)
      this.sorted = { catalogue, by, entries: inOrder(catalogue.entries, order, player) };
    return this.sorted.entries;
  }

  private readonly toggle = (replay: string): void => {
    this.compared = this.compared.includes(replay)
      ? this.compared.filter((name) => name !== replay)
      : [...this.compared.slice(-1), replay];
  };

  private readonly choose = (key: string, value: string): void => {
    remember("rows", "");
    remember(key, value);
    this.requestUpdate();
  };
}
