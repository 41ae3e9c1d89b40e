import { html, LitElement, nothing } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { themed } from "../ui/theme";
import { messageOfError, settingText } from "../ui/words";
import { address, ask, encodePath, type Listing, link, remember } from "./api";
import { loadPictures, type PicturesPage, picturesPage } from "./pictures-page";
import styles from "./site.css";

const EXTREMES = 25;

interface Player {
  name: string;
  games: number;
  mean: number | null;
  low: number | null;
  high: number | null;
  faults: number;
  contribution?: number | null;
  contributionLow?: number | null;
  contributionHigh?: number | null;
  inseparable?: boolean;
}

/** The keys of `standings --json` that this page uses. */
interface Standings {
  game: string;
  measure: "score" | "points";
  higherIsBetter: boolean;
  matches: number;
  missing: number;
  failed: number;
  superseded: number;
  cautions: string[];
  skipped: { name: string; reason: string }[];
  unusable: { file: string; problem: string }[];
  players: Player[];
  settings: { parameters: Record<string, string>; players: Player[] }[];
}

const fixed = (value?: number | null) =>
  value?.toLocaleString("en", { minimumFractionDigits: 2, maximumFractionDigits: 2 }) ?? "none";

const interval = (low?: number | null, high?: number | null) =>
  low === null || low === undefined ? "" : `${fixed(low)} to ${fixed(high)}`;

const contributionOf = ({ inseparable, contribution, contributionLow, contributionHigh }: Partial<Player>) =>
  inseparable
    ? "inseparable"
    : html`${fixed(contribution)} <span class="aside">${contributionLow === null ? "" : `(${interval(contributionLow, contributionHigh)})`}</span>`;

/** A titled list of what the standings leave out, each with its reason. */
const leftOut = (title: string, items: [string, string][]) =>
  items.length === 0
    ? nothing
    : html`<section class="left-out" aria-label=${title}><h2>${title}</h2>
      <ul>${items.map(([name, reason]) => html`<li><b>${name}</b>: ${reason}</li>`)}</ul></section>`;

const labelOf = ({ parameters }: Standings["settings"][number]) =>
  settingText(Object.entries(parameters)) || "all matches";

/** Where a value lies between the least and the greatest of some, from 0 to 1. */
function scale(values: (number | null)[]): (value: number) => number {
  const known = values.filter((value) => value !== null);
  const [least, most] = [Math.min(...known), Math.max(...known)];
  return (value) => (most > least ? (value - least) / (most - least) : 0.5);
}

/** Standings, a heat map of players by setting, and the matches behind any cell. */
@customElement("terrarium-tournament")
export class Tournament extends LitElement {
  static override styles = themed(styles);

  @property() folder = "";
  @property({ type: Boolean }) served = false;
  @state() private pictures?: PicturesPage | "lost";
  @state() private standings?: Standings;
  @state() private cell?: { name: string; setting: number; matches: Listing[] };
  @state() private problem = "";

  override async firstUpdated(): Promise<void> {
    loadPictures().then(
      () => {
        this.pictures = picturesPage(this.folder, this.served);
      },
      () => {
        this.pictures = "lost";
      },
    );
    this.standings = await this.fetch<Standings>("standings");
    if (address.has("player")) this.openCell(address.get("player")!, Number(address.get("setting")));
  }

  private fetch<T>(what: string): Promise<T | undefined> {
    return ask<T>(`tournament/${this.folder && `${encodePath(this.folder)}/`}${what}`).catch((error) => {
      this.problem = `The standings could not be read: ${messageOfError(error)}`;
      return undefined;
    });
  }

  private async openCell(name: string, setting: number): Promise<void> {
    remember("player", name);
    remember("setting", String(setting));
    const all = (await this.fetch<Listing[]>(`matches-${setting}`)) ?? [];
    this.cell = {
      name,
      setting,
      matches: all.filter(({ seats }) => seats?.some((seat) => seat.name === name)),
    };
    await this.updateComplete;
    this.renderRoot.querySelector(".matches")?.scrollIntoView({ block: "nearest" });
  }

  override render() {
    if (this.problem) return html`<p class="problem" role="alert">${this.problem}</p>`;
    if (!this.standings) return html`<p class="aside">Loading…</p>`;
    const { game, matches, missing, failed, superseded, higherIsBetter, cautions, skipped, unusable } =
      this.standings;
    const players = skipped.map(({ name, reason }): [string, string] => [name, reason]);
    const files = unusable.map(({ file, problem }): [string, string] => [file, problem]);
    const others = Object.entries({ missing, failed, superseded }).filter(([, count]) => count > 0);
    return html`<h1>Standings${this.folder && ` of ${this.folder}`}</h1>
      <p class="aside">${matches} matches of ${game}${others.map(([what, count]) => `, ${count} ${what}`)}.${higherIsBetter ? "" : " A lower score is better."}</p>
      ${this.renderRanking(this.standings)}
      ${cautions.map((caution) => html`<p role="note">${caution}</p>`)}
      ${leftOut("Skipped players", players)}
      ${leftOut("Not counted until the tournament is run again", files)}
      <h1>By setting</h1>
      <p class="aside">Darker is better within a row. Choose a cell for its matches.</p>
      ${this.renderHeatMap(this.standings)}
      ${this.cell && this.standings.settings[this.cell.setting] ? this.renderMatches(this.standings, this.cell) : nothing}
      ${this.renderPictures()}`;
  }

  private renderPictures() {
    if (this.pictures === "lost")
      return html`<p class="problem">There are no pictures, because pictures.js could not be fetched.</p>`;
    return this.pictures ? html`<terrarium-pictures .page=${this.pictures}></terrarium-pictures>` : nothing;
  }

  private renderRanking({ players, measure }: Standings) {
    const along = scale(players.flatMap(({ low, mean, high }) => [low, mean, high]));
    const cooperative = players.some((player) => "contribution" in player);
    return html`<div class="scroll"><table class="ranking">
      <tr><th>#</th><th>Player</th><th>Games</th><th>${measure === "points" ? "Points a game" : "Mean"}</th><th colspan="2">95% interval</th>${cooperative ? html`<th>Contribution</th>` : nothing}<th>Faults</th></tr>
      ${players.map(
        ({ name, games, mean, low, high, faults, ...rest }, rank) => html`<tr>
        <td class="aside">${rank + 1}</td><th scope="row">${name}</th><td>${games}</td><td><b>${fixed(mean)}</b></td>
        <td class="aside">${interval(low, high)}</td>
        <td class="whisker">${mean === null ? nothing : html`<span .style=${`left: ${100 * along(low ?? mean)}%; right: ${100 - 100 * along(high ?? mean)}%`}></span><i .style=${`left: ${100 * along(mean)}%`}></i>`}</td>
        ${cooperative ? html`<td>${contributionOf(rest)}</td>` : nothing}<td class=${faults ? "problem" : "aside"}>${faults}</td>
      </tr>`,
      )}
    </table></div>`;
  }

  private renderHeatMap({ players, settings, higherIsBetter, measure }: Standings) {
    const row = (setting: Standings["settings"][number], index: number) => {
      const along = scale(setting.players.map((player) => player.mean));
      const cell = ({ name }: Player) => {
        const { mean } = setting.players.find((player) => player.name === name)!;
        const heat =
          mean === null ? 0 : higherIsBetter || measure === "points" ? along(mean) : 1 - along(mean);
        return html`<td><button aria-label="${name}, ${labelOf(setting)}: ${fixed(mean)}" aria-pressed=${this.cell?.name === name && this.cell.setting === index}
          .style=${`background: hsl(205 62% ${94 - 66 * heat}%); color: ${heat > 0.68 ? "#fff" : "#111"}`} @click=${() => this.openCell(name, index)}>${fixed(mean)}</button></td>`;
      };
      return html`<tr><th scope="row">${labelOf(setting)}</th>${players.map(cell)}</tr>`;
    };
    return html`<div class="scroll"><table class="heat"><tr><td></td>${players.map(({ name }) => html`<th>${name}</th>`)}</tr>${settings.map(row)}</table></div>`;
  }

  private renderMatches(
    { settings, higherIsBetter }: Standings,
    { name, setting, matches }: NonNullable<Tournament["cell"]>,
  ) {
    const scoreOf = ({ seats, scores }: Listing) =>
      scores?.[seats!.findIndex((seat) => seat.name === name)] ?? null;
    const merit = (match: Listing) =>
      scoreOf(match) === null ? -Number.MAX_SAFE_INTEGER : (higherIsBetter ? 1 : -1) * scoreOf(match)!;
    const ranked = matches.toSorted((a, b) => merit(b) - merit(a));
    const half = Math.ceil(ranked.length / 2);
    const list = (title: string, some: Listing[]) => {
      const rows = (part: Listing[]) =>
        part.map(
          (match) =>
            html`<li><a href=${link({ replay: match.replay })}><b>${scoreOf(match) ?? "no score"}</b> seed ${match.seed}: ${match.seats!.map((seat) => seat.name).join(", ")}</a></li>`,
        );
      return html`<section aria-label=${title}><h2>${title}</h2><ul>${rows(some.slice(0, EXTREMES))}</ul>
        ${some.length > EXTREMES ? html`<details><summary>The other ${some.length - EXTREMES}</summary><ul>${rows(some.slice(EXTREMES))}</ul></details>` : nothing}</section>`;
    };
    return html`<h1>${name}, ${labelOf(settings[setting]!)}</h1><div class="matches">${list("Best first", ranked.slice(0, half))}${list("Worst first", ranked.slice(half).reverse())}</div>`;
  }
}
