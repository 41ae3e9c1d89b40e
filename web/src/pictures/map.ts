import * as Plot from "@observablehq/plot";
import type { Grid, Layer, LayerTotals, Maps } from "./answers";
import { PLOT_WIDTH, plot, ramp } from "./figure";
import type { Orientation } from "./orientation";
import type { Draw } from "./picture";
import { amount, compact, counted, spaced } from "./text";
import type { TournamentData } from "./tournament-data";

const MARGINS = { marginTop: 8, marginRight: 12, marginBottom: 40, marginLeft: 52 };
const LONG_SIDE = PLOT_WIDTH - MARGINS.marginLeft - MARGINS.marginRight;
const LEAST_SIDE = 40;

/** Where the fullest cell has this many times the usual one's count, colours are on a log scale. */
const LOG_RATIO = 20;

type Cell = LayerTotals["cells"][number];
type Axis = "x" | "y";

/** One layer's totals, for a player or (if the name is empty) for everyone. */
export interface LayerView {
  maps: Maps;
  layer: Layer;
  totals: LayerTotals;
  player: string;
}

/** Whose events or entities a picture shows, to end its title. */
export const whose = ({ layer, player }: LayerView) =>
  player === "" ? "all players" : layer.owned ? player : `matches of ${player}`;

/** Where a kind of event happens, or where a kind of entity spends its time. */
export function mapPicture(data: TournamentData, view: LayerView, orientation: Orientation): Draw {
  const { maps, layer, totals } = view;
  const { grid } = maps;
  const counts = totals.cells.map(({ count }) => count).sort((a, b) => a - b);
  const total = counts.reduce((sum, count) => sum + count, 0);
  const unplaced = layer.event ? totals.periods.reduce((sum, { count }) => sum + count, 0) - total : 0;
  const shade = (count: number) => (layer.event ? count : (100 * count) / total);
  const [least, most] = [shade(counts[0]!), shade(counts.at(-1)!)];
  const type = counts.at(-1)! >= LOG_RATIO * counts[counts.length >> 1]! ? "log" : "linear";
  const range: [number, number] = [type === "log" ? Math.max(least, most / 1e4) : 0, most];

  const [across, down]: [Axis, Axis] = orientation.swapped ? ["y", "x"] : ["x", "y"];
  const indexOf = (cell: Cell, axis: Axis) => (axis === "x" ? cell.column : cell.row);
  const edge = (axis: Axis, end: 0 | 1) => (cell: Cell) => edgesOf(grid, axis, indexOf(cell, axis))[end];
  const [width, height] = sidesOf(
    lengthOf(grid, across) * orientation.across,
    lengthOf(grid, down) * orientation.down,
  );
  const scale = (axis: Axis, reverse: boolean): Plot.ScaleOptions => ({
    domain: spanOf(grid, axis),
    reverse,
    label: layer.unit ? `${axis} (${layer.unit})` : axis,
    labelAnchor: "center",
    labelArrow: "none",
    ...(grid.whole
      ? {
          ticks: Math.min(8, lengthOf(grid, axis)),
          tickFormat: (value) => (Number.isInteger(value) ? amount(value) : ""),
        }
      : { ticks: 8 }),
  });

  const countText = (count: number) =>
    layer.event ? counted(count, "time") : `About ${counted(count, "tick")}`;
  const describe = (cell: Cell) =>
    `${spaced(layer.name)} at x ${rangeText(grid, cell.column)}, y ${rangeText(grid, cell.row)}: ${layer.event ? countText(cell.count) : `${percent(shade(cell.count))} of the time`}`;
  const cellText = `${amount(grid.cellSize, 4)} by ${amount(grid.cellSize, 4)} ${layer.unit}`.trim();

  return (palette, choosable) => {
    const steps = Plot.scale({ x: { type, domain: range, range: [0, palette.amounts.length - 1] } });
    const colour: Plot.ScaleOptions = {
      type,
      domain: palette.amounts.map((_, step) => steps.invert!(step)),
      range: palette.amounts,
      interpolate: "lab",
      clamp: true,
    };
    return {
      title: layer.event
        ? `Where: ${spaced(layer.name)}, ${whose(view)}`
        : `Where each ${spaced(layer.name)} spends its time: ${whose(view)}`,
      caption: layer.event
        ? `${counted(total, "event")}, in cells of ${cellText}.${unplaced > 0 ? ` ${amount(unplaced)} more had no place.` : ""}`
        : `In cells of ${cellText}, from up to ${maps.samples} evenly spaced ticks of each match.`,
      source: data.sourceOf(maps.matches),
      legend: ramp(colour, range, {
        type,
        label: `${layer.event ? "events" : "share of the time"}${type === "log" ? " (log scale)" : ""}`,
        ticks: type === "log" ? powersOfTen(range) : layer.event ? Math.min(5, most) : 4,
        tickFormat: layer.event ? compact : percent,
      }),
      plot: plot({
        ...MARGINS,
        width: width + MARGINS.marginLeft + MARGINS.marginRight,
        height: height + MARGINS.marginTop + MARGINS.marginBottom,
        color: colour,
        x: scale(across, orientation.across < 0),
        y: scale(down, orientation.down > 0),
        marks: [
          Plot.rect(totals.cells, {
            x1: edge(across, 0),
            x2: edge(across, 1),
            y1: edge(down, 0),
            y2: edge(down, 1),
            fill: ({ count }: Cell) => shade(count),
            shapeRendering: "crispEdges",
            ...choosable(
              totals.cells,
              ({ column, row }) => [column, row, maps.grid.cellSize],
              describe,
              (cell) => data.examplesOf(cell, countText, layer.subject),
            ),
          }),
          Plot.frame({ stroke: palette.muted }),
        ],
      }),
    };
  };
}

const percent = (share: number) => `${share.toLocaleString("en", { maximumSignificantDigits: 2 })}%`;

function powersOfTen([from, to]: [number, number]): number[] {
  const first = Math.ceil(Math.log10(from));
  return Array.from({ length: Math.floor(Math.log10(to)) - first + 1 }, (_, step) => 10 ** (first + step));
}

/** What the map covers: all that was seen in the tournament. The square of a board is centred on its number. */
function spanOf(grid: Grid, axis: Axis): [number, number] {
  const [least, most] = grid[axis]!;
  const margin = grid.whole ? 0.5 : grid.cellSize / 4;
  return [least - margin, most + margin];
}

const lengthOf = (grid: Grid, axis: Axis) => spanOf(grid, axis)[1] - spanOf(grid, axis)[0];

function edgesOf(grid: Grid, axis: Axis, index: number): [number, number] {
  const [least, most] = spanOf(grid, axis);
  const start = index * grid.cellSize - (grid.whole ? 0.5 : 0);
  return [Math.max(least, start), Math.min(most, start + grid.cellSize)];
}

function rangeText({ cellSize, whole }: Grid, index: number): string {
  const [from, to] = [index * cellSize, (index + 1) * cellSize - (whole ? 1 : 0)];
  return from === to ? amount(from) : `${amount(from, 4)} to ${amount(to, 4)}`;
}

/** Pixels in the proportions of two lengths. */
function sidesOf(across: number, down: number): [number, number] {
  const scale = LONG_SIDE / Math.max(Math.abs(across), Math.abs(down));
  const pixels = (length: number) => Math.max(LEAST_SIDE, Math.round(Math.abs(length) * scale));
  return [pixels(across), pixels(down)];
}
