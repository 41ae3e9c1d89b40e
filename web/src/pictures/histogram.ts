import * as Plot from "@observablehq/plot";
import type { LayerTotals } from "./answers";
import { plot } from "./figure";
import { type LayerView, whose } from "./map";
import type { Draw } from "./picture";
import { compact, counted, spaced } from "./text";
import type { TournamentData } from "./tournament-data";

type Period = LayerTotals["periods"][number];

/** When in their matches the events of one kind happen. */
export function histogramPicture(data: TournamentData, view: LayerView): Draw {
  const { layer, totals } = view;
  const { period: ticks, lastTick } = view.maps.grid;
  const end = Math.max(1, lastTick);
  const x1 = ({ period }: Period) => period * ticks;
  const x2 = ({ period }: Period) => Math.min(end, (period + 1) * ticks);
  const times = (count: number) => counted(count, "time");
  const describe = (bar: Period) => {
    const first = bar.period === 0 ? 0 : x1(bar) + 1;
    return `${spaced(layer.name)} in ${first === x2(bar) ? `tick ${first}` : `ticks ${first} to ${x2(bar)}`}: ${times(bar.count)}`;
  };
  const counts = totals.periods.map(({ count }) => count);

  return (palette, choosable) => ({
    title: `When: ${spaced(layer.name)}, ${whose(view)}`,
    caption: `${counted(
      counts.reduce((sum, count) => sum + count),
      "event",
    )}, added up over the matches.`,
    source: data.sourceOf(view.maps.matches),
    legend: [
      [palette.series[0]!, `${spaced(layer.name)}, in each ${ticks === 1 ? "tick" : counted(ticks, "tick")}`],
    ],
    plot: plot({
      height: 340,
      marginTop: 26,
      marginBottom: 42,
      x: {
        label: "tick",
        labelAnchor: "center",
        labelArrow: "none",
        domain: [0, end],
        ticks: Math.min(6, end),
      },
      y: {
        label: "events",
        labelArrow: "none",
        grid: true,
        nice: true,
        tickSize: 0,
        ticks: Math.min(6, Math.max(...counts)),
        tickFormat: compact,
      },
      marks: [
        Plot.rectY(totals.periods, { x1, x2, y: "count", fill: palette.series[0], insetRight: 1 }),
        Plot.ruleY([0], { stroke: palette.faint }),
        // A low bar is chosen by anywhere above it too.
        Plot.rect(totals.periods, {
          x1,
          x2,
          fill: palette.ink,
          fillOpacity: 0,
          ...choosable(
            totals.periods,
            ({ period }) => [period, ticks],
            describe,
            (bar) => data.examplesOf(bar, times, layer.subject),
          ),
        }),
      ],
    }),
  });
}
