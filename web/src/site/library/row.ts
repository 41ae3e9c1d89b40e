import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { settingText } from "../../ui/words";
import { link } from "../api";
import { scoreText, sum } from "../match";
import type { Entry } from "./catalogue";

const MATCH_FILE = /matches\/[0-9a-f]{2}\/([0-9a-f]{8})[0-9a-f]{12}\.replay\.zst$/;

/** One match in the library's table. */
export function libraryRow(
  entry: Entry,
  player: string,
  compared: boolean,
  toggle: (replay: string) => void,
) {
  const { replay, error, game, seed, parameters = {}, superseded, tournament } = entry.match;
  const faults = sum(
    entry.sides.filter((side) => !player || side.player === player).map((side) => side.faults),
  );
  return html`<tr>
    <td class="compare">${replay ? html`<input type="checkbox" aria-label="Compare ${replay}" .checked=${live(compared)} @change=${() => toggle(replay)} />` : nothing}</td>
    <td class="file">${replay ? html`<a href=${link({ replay })} title=${replay}>${replay.replace(MATCH_FILE, "$1…")}</a>` : html`<span class="aside">No replay${tournament && ` in ${tournament}`}</span>`}${superseded ? html` <span class="badge">superseded</span>` : nothing}</td>
    ${
      error
        ? html`<td colspan="7" class="problem">${error}</td>`
        : html`<td class="game">${game}</td><td class="players">${entry.players}</td>
          <td class="result">${resultOf(entry, player)}</td><td class="score">${scoresOf(entry)}</td>
          <td class="aside setting" title=${settingText(Object.entries(parameters))}>${entry.setting}</td><td class="seed" title=${seed ?? ""}>${seed}</td>
          <td class="faults ${faults ? "problem" : "aside"}">${entry.match.faults ? faults : nothing}</td>`
    }
  </tr>`;
}

function resultOf({ match, sides }: Entry, player: string) {
  if (match.failure !== undefined) return html`<span class="problem reason">Failed: ${match.failure}</span>`;
  if (match.unfinished) return html`<span class="badge">unfinished</span>`;
  if (match.cooperative) return html`<span class="aside">one team</span>`;
  if (match.cooperative === undefined && sides.length > 1)
    return html`<span class="aside" title="Give its jar with --game-path.">unknown game</span>`;
  const leaders = sides
    .filter(({ result }) => result === "won" || result === "drawn")
    .map(({ label }) => label);
  if (leaders.length === 0) return html`<span class="aside">alone</span>`;
  const own = sides.filter((side) => side.player === player);
  const badge =
    own.length === 1 ? html`<span class="badge ${own[0]!.result}">${own[0]!.result}</span> ` : nothing;
  if (own.length === 1 && own[0]!.result === "won") return badge;
  if (leaders.length === 1) return html`${badge}<b>${leaders[0]}</b> won`;
  return html`${badge}${leaders.length === sides.length ? "draw" : `${leaders.join(", ")} drew`}`;
}

function scoresOf({ match, sides }: Entry) {
  if (!match.scores) return nothing;
  const scores = sides.map(({ score }) => scoreText(score));
  const text = match.cooperative && new Set(scores).size === 1 ? scores[0] : scores.join(" : ");
  return html`${text}${match.higherIsBetter === false ? html` <span class="aside">(lower is better)</span>` : nothing}`;
}
