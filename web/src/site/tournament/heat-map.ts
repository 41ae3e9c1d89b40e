import { html, nothing } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { address } from "../api";
import { type Cell, labelOf } from "./cell";
import { fixed, interval, measureName, type Standings, scaleOf } from "./standings";

/** From worst to best. In both themes the best stands out most from the page. */
const LIGHTNESS = { light: [95, 28], dark: [15, 78] };
/** Above this lightness black text has more contrast than white, and here both have enough. */
const BLACK_TEXT_FROM = 43.5;

function shade(merit: number): string {
  const [light, dark] = [LIGHTNESS.light, LIGHTNESS.dark].map(
    ([worst, best]) => worst! + merit * (best! - worst!),
  );
  const themed = (colour: (lightness: number) => string) => `light-dark(${colour(light!)}, ${colour(dark!)})`;
  return `background: ${themed((lightness) => `hsl(205 62% ${lightness}%)`)}; color: ${themed((lightness) => (lightness > BLACK_TEXT_FROM ? "#000" : "#fff"))}`;
}

export interface HeatMapActions {
  chooseCell(player: string, setting: number): void;
  shadeBySetting(on: boolean): void;
}

/** A row for each player and a column for each setting, whose labels stay in view. */
export function heatMap(standings: Standings, chosen: Cell | undefined, actions: HeatMapActions) {
  const { players, settings, higherIsBetter, measure } = standings;
  const moreIsBetter = higherIsBetter || measure === "points";
  const bySetting = address.get("shade") === "setting";
  const whole = scaleOf(settings.flatMap((setting) => setting.players.map(({ mean }) => mean)));
  const columns = settings.map((setting, index) => ({
    index,
    label: labelOf(Object.entries(setting.parameters)),
    stats: new Map(setting.players.map((player) => [player.name, player])),
    scale: bySetting ? scaleOf(setting.players.map(({ mean }) => mean)) : whole,
  }));
  const cell = (name: string, { index, label, stats, scale }: (typeof columns)[number]) => {
    const { mean, low, high, games, unscored, failed } = stats.get(name)!;
    const lacking = unscored + failed > 0 ? `, ${unscored} with no score, ${failed} failed` : "";
    return html`<td><button aria-label="${name}, ${label}: ${fixed(mean)}${lacking}" title="${games} games${lacking}${low === null ? "" : `; 95% interval ${interval(low, high)}`}"
      aria-pressed=${chosen?.player === name && chosen.settings.includes(index)} @click=${() => actions.chooseCell(name, index)}
      .style=${mean === null ? "" : shade(moreIsBetter ? scale.along(mean) : 1 - scale.along(mean))}>${fixed(mean)}${lacking && "*"}</button></td>`;
  };
  const [worst, best] = moreIsBetter ? [whole.least, whole.most] : [whole.most, whole.least];
  const end = (word: string, value: number) => (bySetting ? word : `${word} ${fixed(value)}`);
  const byLabel = ({ label }: { label: string }) => label;
  return html`<div class="heat-map">
    <p class="legend">
      <span>${end("Worst", worst)} ${[0, 0.25, 0.5, 0.75, 1].map((merit) => html`<i .style=${shade(merit)}></i>`)} ${end("best", best)}</span>
      ${settings.length > 1 ? html`<label><input type="checkbox" .checked=${bySetting} @change=${() => actions.shadeBySetting(!bySetting)} /> Shade each setting apart</label>` : nothing}
    </p>
    <div class="scroll"><table class="heat">
      <thead><tr><th class="name aside">${measureName(standings)}</th>${columns.map(({ label }) => html`<th scope="col">${label.split(" · ").map((part) => html`<div>${part}</div>`)}</th>`)}</tr></thead>
      <tbody>${repeat(
        players,
        ({ name }) => name,
        ({ name }) =>
          html`<tr><th scope="row" class="name">${name}</th>${repeat(columns, byLabel, (column) => cell(name, column))}</tr>`,
      )}</tbody>
    </table></div>
    ${players.some(({ unscored, failed }) => unscored + failed > 0) ? html`<p class="aside">* leaves out matches that had no score or failed.</p>` : nothing}
  </div>`;
}
