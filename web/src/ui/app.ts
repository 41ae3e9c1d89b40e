import { html, LitElement } from "lit";
import { customElement } from "lit/decorators.js";
import { until } from "lit/directives/until.js";
import styles from "./app.css";
import type { ReplayElement } from "./replay-element";
import { themed } from "./theme";
import { messageOfError } from "./words";

/** An entry of /api/replays. */
interface Listing {
  replay: string;
  error?: string;
  game?: string;
  seats?: { name: string }[];
  scores?: (number | null)[] | null;
}

/** Browsers refuse to change the address many times a second. */
const ADDRESS_DELAY_MS = 250;

/** The server's page: the replay that the address names, or else the list of replays. */
@customElement("terrarium-app")
export class App extends LitElement {
  static override styles = themed(styles);

  private readonly query = new URLSearchParams(location.search);
  private addressTimer = 0;

  override render() {
    const name = this.query.get("replay");
    if (!name) return html`<main><h1>Replays</h1>${until(this.renderList())}</main>`;
    document.title = `${name} · Terrarium`;
    return html`<terrarium-replay src="replays/${name.split("/").map(encodeURIComponent).join("/")}"
      tick=${this.query.get("tick") ?? 0} ?autoplay=${!this.query.has("tick")}
      @load=${(event: Event) => (event.target as ReplayElement).focus()} @tickchange=${this.keepAddress}>
      <a href="./">All replays</a>
    </terrarium-replay>`;
  }

  private keepAddress({ detail }: CustomEvent<{ tick: number }>): void {
    clearTimeout(this.addressTimer);
    this.query.set("tick", String(detail.tick));
    this.addressTimer = setTimeout(() => history.replaceState(null, "", `?${this.query}`), ADDRESS_DELAY_MS);
  }

  private async renderList() {
    try {
      const listings: Listing[] = await (await fetch("api/replays")).json();
      if (listings.length === 0)
        return html`<p>There are none here yet. Record one with <code>terrarium run</code>.</p>`;
      return html`<table>
        <tr><th>File</th><th>Game</th><th>Players</th><th>Scores</th></tr>
        ${listings.map(
          ({ replay, error, game, seats, scores }) =>
            html`<tr>
            <td><a href="?${new URLSearchParams({ replay })}">${replay}</a></td>
            ${
              error
                ? html`<td colspan="3" class="problem">${error}</td>`
                : html`<td>${game}</td><td>${seats?.map((seat) => seat.name).join(", ")}</td>
                  <td>${scores?.map((score) => score ?? "none").join(", ") ?? "unfinished"}</td>`
            }
          </tr>`,
        )}
      </table>`;
    } catch (error) {
      return html`<p class="problem" role="alert">The replays could not be listed: ${messageOfError(error)}</p>`;
    }
  }
}
