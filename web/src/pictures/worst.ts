import * as Plot from "@observablehq/plot";
import type { Shortfall } from "./answers";
import { plotBetweenLabels } from "./figure";
import type { Draw } from "./picture";
import { amount, signed, widthOf } from "./text";
import type { TournamentData } from "./tournament-data";

const ROW_HEIGHT = 38;
const LABEL_SIZE = 11;

/** A player's matches that fell furthest short of their predictions, one in each row. */
export function worstPicture(data: TournamentData, rows: Shortfall[], player: string): Draw {
  const { cooperative, higherIsBetter } = data.overview;
  const othersIn = ({ match }: Shortfall) => [...new Set(match.seats)].filter((name) => name !== player);
  const otherPlayers = (row: Shortfall) =>
    othersIn(row).length === 0 ? "" : `${cooperative ? "with" : "against"} ${othersIn(row).join(", ")}`;
  const labelOf = (row: Shortfall) =>
    [
      [`seed ${row.match.seedText}`, data.settingOf(row.match)].filter(Boolean).join(" · "),
      otherPlayers(row),
    ].filter(Boolean);
  const decimals = rows.some(({ score, predicted }) => Math.abs((score ?? 0) - (predicted ?? 0)) >= 100)
    ? 0
    : 1;
  const outcome = ({ score, predicted }: Shortfall) =>
    `${score === null ? "No score" : `Score ${amount(score)}`}${predicted === null ? "" : `, predicted ${amount(predicted, decimals)}`}`;
  const gap = ({ score, predicted }: Shortfall) =>
    score === null || predicted === null ? "no score" : signed(score - predicted, decimals);
  const y = (row: Shortfall) => rows.indexOf(row);
  const marginLeft = 14 + widthOf(rows.flatMap(labelOf), LABEL_SIZE);
  const marginRight = 14 + widthOf(rows.map(gap), undefined, 700);
  const grounds = rows.some(otherPlayers)
    ? `setting and ${cooperative ? "team-mates" : "opponents"} predict`
    : "setting predicts";

  return (palette, choosable) => {
    const actual = palette.series[1]!;
    return {
      title: `Matches worth watching: ${player}`,
      caption: `Those in which the score fell furthest short of what the ${grounds} for ${player}.${higherIsBetter ? "" : " Lower is better."}`,
      source: data.sourceOf(data.overview.held),
      legend: [
        [actual, "score"],
        [palette.faint, "predicted"],
      ],
      plot: plotBetweenLabels({
        height: ROW_HEIGHT * rows.length + 46,
        marginTop: 4,
        marginBottom: 42,
        marginLeft,
        marginRight,
        x: { label: "score", labelAnchor: "center", labelArrow: "none", grid: true, ticks: 4, inset: 8 },
        y: { type: "band", axis: null, padding: 0, domain: rows.map(y) },
        marks: [
          [palette.ink, palette.faint].map((fill, line) =>
            Plot.text(rows, {
              y,
              text: (row) => labelOf(row)[line],
              frameAnchor: "left",
              textAnchor: "end",
              dx: -8,
              dy: rows.some(otherPlayers) ? (line - 0.5) * (LABEL_SIZE + 2) : 0,
              fill,
              fontSize: LABEL_SIZE,
            }),
          ),
          Plot.ruleY(rows, {
            y,
            x1: "score",
            x2: "predicted",
            stroke: actual,
            strokeOpacity: 0.45,
            strokeWidth: 3,
          }),
          Plot.dot(rows, { y, x: "predicted", fill: palette.faint, r: 4 }),
          Plot.dot(rows, { y, x: "score", fill: actual, r: 5.5 }),
          Plot.text(rows, { y, text: gap, frameAnchor: "right", dx: marginRight - 4, fontWeight: 700 }),
          // The whole row can be chosen.
          Plot.cellY(rows, {
            y,
            fill: palette.ink,
            fillOpacity: 0,
            insetLeft: -marginLeft,
            insetRight: -marginRight,
            rx: 4,
            ...choosable(
              rows,
              ({ match }) => [player, match.replay],
              (row) => `${player}, seed ${row.match.seedText}: ${outcome(row).toLowerCase()}`,
              (row) => ({ links: [{ match: row.match, reason: outcome(row) }], remark: "" }),
            ),
          }),
        ],
      }),
    };
  };
}
