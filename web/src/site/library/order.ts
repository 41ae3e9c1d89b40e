import { meritOf, type Side, sum } from "../match";
import { collator, type Entry } from "./catalogue";

const RESULTS = ["lost", "drawn", "won"];

/** By column, what it is sorted by, given the sides that count. */
const KEYS = new Map<string, (entry: Entry, own: Side[]) => string | number | bigint>([
  ["File", ({ key }) => key],
  ["Game", ({ match }) => match.game ?? ""],
  ["Players", ({ players }) => players],
  ["Result", (_, own) => Math.max(-1, ...own.map(({ result }) => RESULTS.indexOf(result ?? "")))],
  [
    "Score",
    ({ match }, own) =>
      own.toSorted(
        (a, b) => meritOf(b.score, match.higherIsBetter) - meritOf(a.score, match.higherIsBetter),
      )[0]?.score ?? meritOf(null),
  ],
  ["Parameters", ({ setting }) => setting],
  ["Seed", ({ match }) => BigInt(match.seed ?? 0)],
  ["Faults", (_, own) => sum(own.map(({ faults }) => faults))],
]);

export const COLUMNS = [...KEYS.keys()];

/** @param order a column, after a minus sign for the greatest first */
export function inOrder(entries: Entry[], order: string, player: string): Entry[] {
  const keyOf = KEYS.get(order.replace("-", ""));
  if (!keyOf) return entries;
  const sign = order.startsWith("-") ? -1 : 1;
  return entries
    .map((entry) => ({
      entry,
      key: keyOf(
        entry,
        entry.sides.filter((side) => !player || side.player === player),
      ),
    }))
    .sort(
      ({ key: a }, { key: b }) =>
        sign *
        (a === b ? 0 : typeof a === "string" ? collator.compare(a, String(b)) : a < (b as typeof a) ? -1 : 1),
    )
    .map(({ entry }) => entry);
}
