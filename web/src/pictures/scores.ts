import * as Plot from "@observablehq/plot";
import type { Curves, ScorePoint } from "./answers";
import { PLOT_WIDTH, plot } from "./figure";
import type { Draw } from "./picture";
import { amount, intervalText, widthOf } from "./text";
import type { TournamentData } from "./tournament-data";

/** With more players than this, only a few lines have colours and intervals. */
const MOST_COLOURED = 7;
const LEADERS = 3;
const DODGE_PIXELS = 6;

/** Score against one parameter, with a line for each player. */
export function scorePicture(data: TournamentData, { parameter, points }: Curves, chosen: string): Draw {
  const { names } = data;
  const few = names.length <= MOST_COLOURED;
  const shown = chosen ? [chosen] : few ? names : names.slice(0, LEADERS);
  const others = names.filter((name) => !shown.includes(name));
  const values = [...new Set(points.map(({ value }) => value))];
  const x = ({ value }: ScorePoint) => (areNumbers(values) ? Number(value) : value);
  const known = points.filter(({ mean }) => mean !== null);
  const pointsOf = (players: string[]) =>
    known
      .filter(({ player }) => players.includes(player))
      .toSorted((a, b) => (areNumbers(values) ? Number(a.value) - Number(b.value) : 0));

  const describe = (point: ScorePoint) =>
    `${point.player} at ${parameter} ${point.value}: ${amount(point.mean!)} (${intervalText(point)})`;
  const matchesOf = async ({ player, value }: ScorePoint) =>
    data.worstFirst(
      (await data.matches()).filter(
        ({ seats, setting }) =>
          seats.includes(player) && data.overview.settings[setting]?.[parameter] === value,
      ),
      [player],
    );

  return (palette, choosable) => {
    const colourOf = (name: string) => palette.series[few ? names.indexOf(name) : shown.indexOf(name)]!;
    const dots = (some: ScorePoint[], options: Plot.DotOptions) =>
      Plot.dot(some, {
        x,
        y: "mean",
        stroke: palette.background,
        strokeWidth: 1,
        ...options,
        ...choosable(some, ({ player, value }) => [parameter, player, value], describe, matchesOf),
      });
    const lineOf = (name: string, place: number) => {
      const own = pointsOf([name]);
      const look = { x, stroke: colourOf(name), dx: (place - (shown.length - 1) / 2) * DODGE_PIXELS };
      return [
        Plot.line(own, { ...look, y: "mean", strokeWidth: 2.2 }),
        Plot.ruleX(
          own.filter(({ low }) => low !== null),
          { ...look, y1: "low", y2: "high", strokeWidth: 1.5, marker: "tick" },
        ),
      ];
    };
    const rest = others.length === 1 ? others[0]! : `${others.length} other players`;
    const { axis, marginBottom } = axisOf(values);
    return {
      title: `${data.overview.measure === "points" ? "Points" : "Score"} against ${parameter}${chosen && `: ${chosen}`}`,
      caption: `Each point is a mean over all the other parameters${known.some(({ low }) => low !== null) ? ", with its 95% interval" : "; these results support no intervals"}.${chosen || few ? "" : ` The best ${LEADERS} players are in colour.`}${data.lowerIsBetter ? " Lower is better." : ""}`,
      source: data.sourceOf(data.overview.matches),
      legend: [
        ...shown.map((name): [string, string] => [colourOf(name), name]),
        ...(others.length > 0 ? [[palette.muted, rest] as [string, string]] : []),
      ],
      plot: plot({
        height: 300 + marginBottom,
        marginTop: 26,
        marginLeft: 16 + widthOf(known.map(({ mean }) => amount(mean!, 1))),
        marginBottom,
        x: { label: parameter, labelAnchor: "center", labelArrow: "none", ...axis },
        y: { label: data.measure, labelArrow: "none", grid: true, nice: true, ticks: 6, tickSize: 0 },
        marks: [
          Plot.line(pointsOf(others), { x, y: "mean", z: "player", stroke: palette.muted, strokeWidth: 1 }),
          dots(pointsOf(others), { fill: palette.muted, r: 3.5 }),
          shown.map(lineOf),
          shown.map((name, place) =>
            dots(pointsOf([name]), {
              fill: colourOf(name),
              r: 5,
              dx: (place - (shown.length - 1) / 2) * DODGE_PIXELS,
            }),
          ),
        ],
      }),
    };
  };
}

const areNumbers = (values: string[]) => values.every((value) => /^-?\d+(\.\d+)?$/.test(value));

/** Numbers keep their distances, on a log scale if they span two powers of ten. Words are evenly spaced. */
function axisOf(values: string[]): { axis: Plot.ScaleOptions; marginBottom: number } {
  if (areNumbers(values)) {
    const numbers = values.map(Number);
    const [least, most] = [Math.min(...numbers), Math.max(...numbers)];
    const type = least > 0 && most >= 100 * least ? "log" : "linear";
    const ticks = numbers.length <= 10 ? numbers : undefined;
    return {
      axis: { type, ticks, tickFormat: ticks && ((value) => amount(value, 9)), inset: 44 },
      marginBottom: 42,
    };
  }
  const widest = widthOf(values);
  const crowded = (widest + 8) * values.length > PLOT_WIDTH - 80;
  return {
    axis: {
      type: "point",
      domain: values,
      padding: 0.4,

      tickRotate: crowded ? -40 : 0,
      insetLeft: crowded ? Math.max(0, 0.77 * widest - 60) : 0,
    },
    marginBottom: crowded ? 46 + 0.65 * widest : 42,
  };
}
