import * as Plot from "@observablehq/plot";
import type { Faults } from "./answers";
import { plotBetweenLabels } from "./figure";
import type { Draw } from "./picture";
import { counted, matchCount, spaced, widthOf } from "./text";
import type { TournamentData } from "./tournament-data";

const ROW_HEIGHT = 24;

type Bar = Faults["bars"][number];

/**
 * A bar for each player and cause. Its length is matches and not faults, because a player that throws
 * at every tick would hide one that hangs once and loses the match.
 */
export function faultPicture(data: TournamentData, faults: Bar[], chosen: string): Draw {
  const worstOf = (name: string) =>
    Math.max(...faults.filter(({ player }) => player === name).map(({ matches }) => matches));
  const bars = faults.toSorted(
    (a, b) =>
      worstOf(b.player) - worstOf(a.player) || a.player.localeCompare(b.player) || b.matches - a.matches,
  );
  const causes = [...new Set(bars.map(({ cause }) => cause))].sort();
  const faultless = data.overview.players.filter(
    ({ name, held }) => held > 0 && !bars.some(({ player }) => player === name),
  ).length;
  const gamesOf = (bar: Bar) =>
    data.overview.players.find(({ name }) => name === bar.player)?.held ?? bar.matches;
  const label = (bar: Bar) =>
    `${counted(bar.count, "fault")} in ${bar.matches} of ${matchCount(gamesOf(bar))}`;
  const describe = (bar: Bar) => `${bar.player}, ${spaced(bar.cause)}: ${label(bar)}`;
  const y = (bar: Bar) => bars.indexOf(bar);
  const firsts = bars.filter((bar, row) => bar.player !== bars[row - 1]?.player);

  return (palette, choosable) => {
    const colourOf = (cause: string) => palette.series[causes.indexOf(cause) % palette.series.length]!;
    const names = (some: Bar[], fontWeight: number) =>
      Plot.text(some, {
        x: 0,
        y,
        text: ({ player }: Bar) => player,
        textAnchor: "end",
        dx: -8,
        fontWeight,
      });
    const most = Math.max(...bars.map(({ matches }) => matches));
    return {
      title: "Faults by player and cause",
      caption: `The matches in which each player had a fault of each cause.${faultless > 0 ? ` ${counted(faultless, "other player")} had none.` : ""}`,
      source: data.sourceOf(data.overview.held),
      legend: causes.map((cause) => [colourOf(cause), spaced(cause)]),
      plot: plotBetweenLabels({
        height: ROW_HEIGHT * bars.length + 48,
        marginTop: 6,
        marginBottom: 42,
        marginLeft:
          10 +
          widthOf(
            bars.map(({ player }) => player),
            undefined,
            700,
          ),
        marginRight: 10 + widthOf(bars.map(label)),
        x: {
          label: "matches with a fault",
          labelAnchor: "center",
          labelArrow: "none",
          ticks: Math.min(5, most),
          tickFormat: "d",
        },
        y: { type: "band", axis: null, padding: 0.25 },
        marks: [
          Plot.barX(bars, {
            x: "matches",
            y,
            fill: ({ cause }: Bar) => colourOf(cause),
            // A bar of one match is still wide enough to see and to choose.
            insetRight: -2,
            ...choosable(
              bars,
              ({ player, cause }) => [player, cause],
              describe,
              (bar) => data.examplesOf(bar, (count) => counted(count, "fault")),
            ),
          }),
          names(
            firsts.filter(({ player }) => player !== chosen),
            400,
          ),
          names(
            firsts.filter(({ player }) => player === chosen),
            700,
          ),
          Plot.text(bars, { x: "matches", y, text: label, textAnchor: "start", dx: 8, fill: palette.faint }),
        ],
      }),
    };
  };
}
