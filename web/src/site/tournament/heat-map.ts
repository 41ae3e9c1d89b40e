import { html, nothing } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { counted } from "../../ui/words";
import { address } from "../api";
import type { HeatTable } from "../pictures-page";
import { type Cell, labelOf } from "./cell";
import { fixed, interval, measureName, type Standings, scaleOf } from "./standings";

/** From worst to best. In both themes the best stands out most from the page. */
const LIGHTNESS = { light: [95, 28], dark: [15, 78] };
/** Above this lightness black text has more contrast than white, and here both have enough. */
const BLACK_TEXT_FROM = 43.5;

const LACKING = "* leaves out matches that had no score or failed.";

function coloursOf(merit: number | null, theme: keyof typeof LIGHTNESS) {
  const [worst, best] = LIGHTNESS[theme];
  const lightness = worst! + (merit ?? 0) * (best! - worst!);
  return {
    fill: merit === null ? "none" : `hsl(205, 62%, ${lightness}%)`,
    ink: lightness > BLACK_TEXT_FROM ? "#000" : "#fff",
  };
}

function shade(merit: number): string {
  const [light, dark] = [coloursOf(merit, "light"), coloursOf(merit, "dark")];
  return `background: light-dark(${light.fill}, ${dark.fill}); color: light-dark(${light.ink}, ${dark.ink})`;
}

export interface HeatMapActions {
  chooseCell(player: string, setting: number): void;
  shadeBySetting(on: boolean): void;
  /** Absent if pictures cannot be made. */
  save?(table: HeatTable, format: "svg" | "png"): void;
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
  const shownAs = (name: string, { stats, scale }: (typeof columns)[number]) => {
    const { mean, unscored, failed } = stats.get(name)!;
    const merit = mean === null ? null : moreIsBetter ? scale.along(mean) : 1 - scale.along(mean);
    return { merit, text: `${fixed(mean)}${unscored + failed > 0 ? "*" : ""}` };
  };
  const cell = (name: string, column: (typeof columns)[number]) => {
    const { index, label, stats } = column;
    const { mean, low, high, games, unscored, failed } = stats.get(name)!;
    const { merit, text } = shownAs(name, column);
    const lacking = unscored + failed > 0 ? `, ${unscored} with no score, ${failed} failed` : "";
    return html`<td><button aria-label="${name}, ${label}: ${fixed(mean)}${lacking}" title="${counted(games, "game")}${lacking}${low === null ? "" : `; 95% interval ${interval(low, high)}`}"
      aria-pressed=${chosen?.player === name && chosen.settings.includes(index)} @click=${() => actions.chooseCell(name, index)}
      .style=${merit === null ? "" : shade(merit)}>${text}</button></td>`;
  };
  const [worst, best] = moreIsBetter ? [whole.least, whole.most] : [whole.most, whole.least];
  const end = (word: string, value: number) => (bySetting ? word : `${word} ${fixed(value)}`);
  const someLack = players.some(({ unscored, failed }) => unscored + failed > 0);
  const table = (): HeatTable => ({
    title: "Players by setting",
    caption: `${measureName(standings)} in each setting.${bySetting ? " Each setting is shaded apart." : ""}${someLack ? ` ${LACKING}` : ""}`,
    legend: [
      [coloursOf(0, "light").fill, end("worst", worst)],
      [coloursOf(1, "light").fill, end("best", best)],
    ],
    columns: columns.map(({ label }) => label.split(" · ")),
    rows: players.map(({ name }) => ({
      name,
      cells: columns
        .map((column) => shownAs(name, column))
        .map(({ merit, text }) => ({ text, ...coloursOf(merit, "light") })),
    })),
  });
  const saveButton = (format: "svg" | "png") =>
    html`<button class="link" aria-label="Save the heat map as ${format.toUpperCase()}" @click=${() => actions.save?.(table(), format)}>${format.toUpperCase()}</button>`;
  const byLabel = ({ label }: { label: string }) => label;
  return html`<div class="heat-map">
    <p class="legend">
      <span>${end("Worst", worst)} ${[0, 0.25, 0.5, 0.75, 1].map((merit) => html`<i .style=${shade(merit)}></i>`)} ${end("best", best)}</span>
      ${settings.length > 1 ? html`<label><input type="checkbox" .checked=${bySetting} @change=${() => actions.shadeBySetting(!bySetting)} /> Shade each setting apart</label>` : nothing}
      ${actions.save ? html`<span>Save as ${saveButton("svg")} or ${saveButton("png")}</span>` : nothing}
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
    ${someLack ? html`<p class="aside">${LACKING}</p>` : nothing}
  </div>`;
}
