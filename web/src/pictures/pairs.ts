import * as Plot from "@observablehq/plot";
import type { Pair } from "./answers";
import { PLOT_WIDTH, plot, ramp } from "./figure";
import type { Draw } from "./picture";
import { amount, compact, intervalText, signed, widthOf } from "./text";
import type { TournamentData } from "./tournament-data";

const LEAST_CELL = 18;
const LEAST_CELL_FOR_NUMBERS = 44;
const MOST_CELL = 84;

type Cell = Pair & { difference: number };

/** Who is ahead of whom: the pairs of `standings --pairs`. */
export function leadPicture(data: TournamentData, leads: Pair[], chosen: string): Draw {
  const opposite = (value: number | null) => (value === null ? null : -value);
  const mirrored = leads.map(({ first, second, difference, low, high, significant }) => ({
    first: second,
    second: first,
    difference: opposite(difference),
    low: opposite(high),
    high: opposite(low),
    significant,
  }));
  return matrix(data, [...leads, ...mirrored], chosen, {
    title: data.overview.cooperative ? "Who is ahead of whom" : "Who beats whom",
    caption: `The row's ${data.measure} minus the column's, on the same settings and seeds.`,
    label: `difference in ${data.measure}`,
    between: "against",
  });
}

/** In a co-operative game, how the teams that hold both of two players do. */
export function partnerPicture(data: TournamentData, partners: Pair[], chosen: string): Draw {
  const mirrored = partners.map((pair) => ({ ...pair, first: pair.second, second: pair.first }));
  return matrix(data, [...partners, ...mirrored], chosen, {
    title: "Who does well beside whom",
    caption:
      "The score of teams with both players, minus that of the other teams on the same setting and seed.",
    label: "difference in score",
    between: "beside",
  });
}

function matrix(
  data: TournamentData,
  pairs: Pair[],
  chosen: string,
  words: { title: string; caption: string; label: string; between: string },
): Draw {
  const { names } = data;
  const cells = pairs.filter((pair): pair is Cell => pair.difference !== null);
  const most = cells.reduce((most, { difference }) => Math.max(most, Math.abs(difference)), 0) || 1;
  const labelWidth = widthOf(names, undefined, 700);
  const marginLeft = labelWidth + 10;
  const side = Math.max(
    LEAST_CELL,
    Math.min(MOST_CELL, Math.floor((PLOT_WIDTH - marginLeft) / names.length)),
  );
  const upright = labelWidth + 4 > side;
  const marginTop = upright ? labelWidth + 10 : 22;
  const rowHeight = Math.min(side, 56);
  const decimals = most >= 100 ? 0 : most >= 10 ? 1 : 2;
  const markOf = ({ difference, significant }: Cell) =>
    side >= LEAST_CELL_FOR_NUMBERS
      ? `${signed(difference, decimals)}${significant ? " ★" : ""}`
      : significant
        ? "★"
        : "";

  const describe = (cell: Cell) =>
    `${cell.first} ${words.between} ${cell.second}: ${signed(cell.difference)} (${intervalText(cell)}), ${cell.significant ? "" : "not "}significant`;
  const matchesOf = async ({ first, second }: Cell) => {
    const either = (await data.matches()).filter(
      ({ seats }) => seats.includes(first) || seats.includes(second),
    );
    const both = either.filter(({ seats }) => seats.includes(first) && seats.includes(second));
    if (both.length > 0 || data.partial) return data.worstFirst(both, [first, second]);
    const list = data.worstFirst(either, [first, second]);
    return { ...list, remark: `They never met. One or the other is in ${list.remark}` };
  };

  return (palette, choosable) => {
    const colour: Plot.ScaleOptions = {
      type: "linear",
      domain: [-most, 0, most],
      range: data.lowerIsBetter ? palette.leads.toReversed() : palette.leads,
      interpolate: "lab",
    };
    const place = { x: "second", y: "first" };
    const labels = (
      axis: (names: string[], options: Plot.AxisOptions) => Plot.CompoundMark,
      options: Plot.AxisOptions,
    ) =>
      [names.filter((name) => name !== chosen), names.filter((name) => name === chosen)].map((some, bold) =>
        axis(some, {
          tickSize: 0,
          tickPadding: 6,
          label: null,

          fontWeight: bold ? 700 : 400,
          ...options,
        }),
      );
    const pairCount = cells.length / 2;
    const found = cells.some(({ significant }) => significant);
    return {
      title: words.title,
      caption: `${words.caption} Blue is better. ${found ? "★ marks a difference that is significant" : "No difference is significant"} at 5%${pairCount > 1 ? `, allowing for ${amount(pairCount)} pairs by Holm's method` : ""}.${found ? "" : " More seeds may show one."}`,
      source: data.sourceOf(data.overview.matches),
      legend: ramp(colour, [-most, most], { label: words.label, tickFormat: compact }),
      plot: plot({
        width: marginLeft + side * names.length + 2,
        height: marginTop + rowHeight * names.length + 6,
        marginLeft,
        marginTop,
        marginRight: 2,
        marginBottom: 6,
        color: colour,
        x: { type: "band", domain: names, padding: 0 },
        y: { type: "band", domain: names, padding: 0 },
        marks: [
          labels(Plot.axisX, { anchor: "top", tickRotate: upright ? -90 : 0 }),
          labels(Plot.axisY, { anchor: "left" }),
          Plot.cell(cells, {
            ...place,
            fill: "difference",
            inset: 1,
            rx: side > 30 ? 4 : 2,
            ...choosable(cells, ({ first, second }) => [first, second], describe, matchesOf),
          }),
          Plot.text(cells.filter(markOf), {
            ...place,
            text: markOf,
            fill: {
              value: ({ difference }: Cell) =>
                Math.abs(difference) > 0.66 * most ? palette.background : palette.ink,
              scale: null,
            },
            fontSize: side >= LEAST_CELL_FOR_NUMBERS ? undefined : 10,
            pointerEvents: "none",
          }),
          Plot.cellY(chosen ? [chosen] : [], {
            y: (name) => name,
            fill: "none",
            stroke: palette.ink,
            strokeWidth: 1.5,
            rx: 3,
            pointerEvents: "none",
          }),
        ],
      }),
    };
  };
}
