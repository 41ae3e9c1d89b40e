import * as Plot from "@observablehq/plot";
import type { HeatTable } from "../site/pictures-page";
import { type Figure, plot } from "./figure";
import { widthOf } from "./text";

const ROW_HEIGHT = 28;
const LINE_HEIGHT = 12;

/** The tournament page's heat map, as a picture to save. */
export function heatFigure({ title, caption, legend, columns, rows }: HeatTable, source: string): Figure {
  const cells = rows.flatMap(({ name, cells }) => cells.map((cell, column) => ({ ...cell, name, column })));
  const marginLeft = 10 + widthOf(rows.map(({ name }) => name));
  const marginTop = 12 + LINE_HEIGHT * Math.max(...columns.map((lines) => lines.length));
  const columnWidth = 14 + widthOf([...columns.flat(), ...cells.map(({ text }) => text)]);
  const place = { x: "column", y: "name" };
  return {
    title,
    caption,
    source,
    legend,
    plot: plot({
      width: marginLeft + columnWidth * columns.length,
      height: marginTop + ROW_HEIGHT * rows.length,
      marginLeft,
      marginTop,
      marginRight: 0,
      marginBottom: 0,
      color: { type: "identity" },
      x: {
        type: "band",
        axis: "top",
        label: null,
        padding: 0,
        tickSize: 0,
        tickFormat: (column) => columns[column]!.join("\n"),
      },
      y: { type: "band", domain: rows.map(({ name }) => name), label: null, padding: 0, tickSize: 0 },
      marks: [
        Plot.cell(cells, { ...place, fill: "fill", inset: 1, rx: 3 }),
        Plot.text(cells, { ...place, text: "text", fill: "ink" }),
      ],
    }),
  };
}
