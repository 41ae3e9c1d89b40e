import { html, nothing } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { counted } from "../../ui/words";
import { link } from "../api";
import { type MatchRow, meritOf, scoreText, sidesOf } from "../match";
import { type Cell, labelOf } from "./cell";
import type { Snapshot } from "./snapshot";
import { fixed, interval, measureName, type Summary } from "./standings";

const SHOWN_AT_FIRST = 15;
const POINTS = { won: 2, drawn: 1, lost: 0 };

/** A titled list, of which a long one's rest is folded away. */
export function list<T>(title: string, items: T[], line: (item: T) => unknown, keyOf: (item: T) => unknown) {
  if (items.length === 0) return nothing;
  const lines = (some: T[]) => html`<ul>${repeat(some, keyOf, (item) => html`<li>${line(item)}</li>`)}</ul>`;
  const rest = items.slice(SHOWN_AT_FIRST);
  return html`<section class="list" aria-label=${title}><h2>${title}</h2>${lines(items.slice(0, SHOWN_AT_FIRST))}
    ${rest.length > 0 ? html`<details><summary>The other ${rest.length}</summary>${lines(rest)}</details>` : nothing}</section>`;
}

const keyOf = ({ replay, seed, seats, parameters }: MatchRow) =>
  replay ?? JSON.stringify([seed, seats, parameters]);

/** A match's seed, and the values that tell its setting from the others, apart from those that are known. */
function placeOf({ seed, parameters = {} }: MatchRow, { standings }: Summary, known: string[] = []): string {
  const values = Object.entries(parameters).filter(
    ([name]) => name in standings.settings[0]!.parameters && !known.includes(name),
  );
  return labelOf([["seed", seed!], ...values]);
}

const linked = ({ replay }: MatchRow, text: unknown) =>
  replay ? html`<a href=${link({ replay })}>${text}</a>` : text;

/** The matches that left no replay, or broke an invariant, each with its reason. */
export function failures(summary: Summary) {
  const line = (match: MatchRow) =>
    html`${linked(match, `${[...new Set(match.seats)].join(", ")} · ${placeOf(match, summary)}`)}: <span class="problem reason">${match.failure}</span>`;
  return list("Failed matches", summary.failures, line, keyOf);
}

/** A cell's matches, ordered by what the standings measure. */
export async function cellMatches(snapshot: Snapshot, { player, values, settings }: Cell) {
  const { summary } = snapshot;
  const { standings } = summary;
  const isWhole = values.length === 0;
  const stats = (isWhole ? standings : standings.settings[settings[0]!])?.players.find(
    ({ name }) => name === player,
  );
  if (!stats)
    return html`<p>The tournament has no such ${settings.length === 0 ? "setting" : "player"} now.</p>`;
  const rows = await Promise.all(settings.map((setting) => snapshot.ask<MatchRow[]>(`rows-${setting}`)));
  const ranked = rows
    .flat()
    .filter(({ seats }) => seats?.includes(player))
    .map((match) => viewOf(match, player, standings.measure === "points"))
    .sort((a, b) => b.grade - a.grade || b.merit - a.merit);
  const line = ({ match, result, text }: (typeof ranked)[number]) =>
    html`${result ? html`<span class="badge ${result}">${result}</span> ` : nothing}${linked(match, text)}
      <span class="aside">${placeOf(
        match,
        summary,
        values.map(([name]) => name),
      )}</span>${match.failure === undefined ? nothing : html` <span class="problem reason">${match.failure}</span>`}`;
  const half = Math.ceil(ranked.length / 2);
  const byMatch = ({ match }: { match: MatchRow }) => keyOf(match);
  const range = interval(stats.low, stats.high);
  return html`<p class="aside">${settings.length > 1 && !isWhole ? `${settings.length} settings have these values.` : `${measureName(standings)} ${fixed(stats.mean)}${range && ` (${range})`} in ${counted(stats.games, "game")}.`}
      ${ranked.length === 0 ? "None of the matches is here." : nothing}</p>
    <div class="matches">${list("Best first", ranked.slice(0, half), line, byMatch)}${list("Worst first", ranked.slice(half).reverse(), line, byMatch)}</div>`;
}

/** A match as one player saw it. Its grade sets the order, and then its merit. */
function viewOf(match: MatchRow, player: string, byPoints: boolean) {
  const sides = sidesOf(match);
  const own = sides.filter((side) => side.player === player);
  const others = sides.filter((side) => side.player !== player);
  const names = others.map(({ label }) => label).join(", ");
  const otherPlayers = names && ` ${match.cooperative ? "with" : "against"} ${names}`;
  if (match.failure !== undefined)
    return { match, result: "failed", text: otherPlayers.trim() || player, grade: -1, merit: 0 };
  const scores = [...own, ...(match.cooperative ? [] : others)]
    .map(({ score }) => scoreText(score))
    .join(" : ");
  const merit = (side = own[0]!) => meritOf(side.score, match.higherIsBetter);
  const result = own.length === 1 ? own[0]!.result : undefined;
  return {
    match,
    result,
    text: html`<b>${scores}</b>${otherPlayers}`,
    grade: byPoints && result ? POINTS[result] : 0,
    merit: byPoints
      ? merit() - merit(others[0])
      : own.reduce((total, side) => total + merit(side) / own.length, 0),
  };
}
