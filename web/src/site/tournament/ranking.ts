import { html, nothing } from "lit";
import { fixed, interval, measureName, type Player, type Standings, scaleOf } from "./standings";

type Column = [heading: string, cell: (player: Player, place: number) => unknown];

const count = (value: number) => html`<span class=${value ? "problem" : "aside"}>${value}</span>`;

const ranged = (value: unknown, range: string) =>
  html`${value} <span class="aside">${range && `(${range})`}</span>`;

const outMark = ({ outFromStart, games }: Player) =>
  outFromStart > 0
    ? html`<small class="problem">out from the start in ${outFromStart} of ${games}</small>`
    : nothing;

/** The table of `standings`, in which the columns that decide the order come first. */
export function ranking(standings: Standings, you: string, faultsLink: (player: string) => string) {
  const { players, playerSettings = {} } = standings;
  const columns = columnsOf(standings, faultsLink);
  const settings = new Map(Object.entries(playerSettings));
  const given = (name: string) =>
    Object.entries(settings.get(name) ?? {})
      .map((setting) => setting.join("="))
      .join(" ");
  const lacksResults = players.some(({ unscored, failed }) => unscored + failed > 0);
  return html`<div class="scroll" role="region" aria-label="Ranking" tabindex="0"><table class="ranking">
      <tr><th class="name">Player</th>${columns.map(([heading]) => html`<th>${heading}</th>`)}</tr>
      ${players.map(
        (player, place) => html`<tr aria-current=${player.name === you ? "true" : nothing}>
        <th scope="row" class="name"><span class="aside rank">${player.rank}</span> ${player.name}${player.name === you ? html` <span class="badge">you</span>` : nothing}${given(player.name) && html`<small class="aside">${given(player.name)}</small>`}${outMark(player)}</th>
        ${columns.map(([, cell]) => html`<td>${cell(player, place)}</td>`)}
      </tr>`,
      )}
    </table></div>
    ${lacksResults ? html`<p class="aside">Players are ranked first by the share of their matches that had no score or failed, and then by ${measureName(standings).toLowerCase()}.</p>` : nothing}`;
}

function columnsOf(standings: Standings, faultsLink: (player: string) => string): Column[] {
  const { players, measure, failed, pairs } = standings;
  const { along } = scaleOf(players.flatMap(({ low, mean, high }) => [low, mean, high]));
  const whisker = ({ low, mean, high }: Player) =>
    mean === null
      ? nothing
      : html`<span class="whisker"><span .style=${`left: ${100 * along(low ?? mean)}%; right: ${100 - 100 * along(high ?? mean)}%`}></span><i .style=${`left: ${100 * along(mean)}%`}></i></span>`;
  const lead = ({ name }: Player, place: number) => {
    const pair = pairs.find(({ first, second }) => first === name && second === players[place + 1]?.name);
    if (!pair) return nothing;
    const verdict = pair.significant ? "significant" : pair.low === null ? "cannot tell" : "not significant";
    return html`${ranged(fixed(pair.difference), interval(pair.low, pair.high))}<small class=${pair.significant ? "" : "aside"}>${verdict}</small>`;
  };
  const only = (wanted: boolean, ...columns: Column[]) => (wanted ? columns : []);
  return [
    ...only(
      players.some(({ unscored }) => unscored > 0),
      ["No score", (player) => count(player.unscored)],
    ),
    ...only(failed > 0, ["Failed", (player) => count(player.failed)]),
    [measureName(standings), ({ mean }) => html`<b>${fixed(mean)}</b>`],
    [
      "95% interval",
      (player) => html`${whisker(player)}<span class="aside">${interval(player.low, player.high)}</span>`,
    ],
    ["Games", ({ games }) => games],
    ...only(
      measure === "points",
      ["Points", ({ points }) => points],
      ["Won-drawn-lost", ({ wins, draws, losses }) => `${wins}-${draws}-${losses}`],
      ["Mean score", ({ meanScore }) => fixed(meanScore)],
    ),
    ...only(
      players.some((player) => "contribution" in player),
      [
        "Contribution",
        (player) =>
          player.inseparable
            ? "inseparable"
            : ranged(fixed(player.contribution), interval(player.contributionLow, player.contributionHigh)),
      ],
      ["Per person", ({ perSeat }) => fixed(perSeat)],
    ),
    ["Last tick", ({ ticks }) => ticks?.toFixed(0) ?? "–"],
    [
      "Faults",
      ({ name, faults }) =>
        faults
          ? html`<a class="problem" href=${faultsLink(name)} title="The matches in which ${name} had a fault">${faults}</a>`
          : count(0),
    ],
    ...only(players.length > 1, ["Gap to the next", lead]),
  ];
}
