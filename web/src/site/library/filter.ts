import type { Side } from "../match";
import { hasValues, PARAMETER, valuesIn } from "../setting-address";
import type { Catalogue, Entry } from "./catalogue";
import { searchFor } from "./search";

const KEYS = [
  "search",
  "game",
  "in",
  "player",
  "opponent",
  "seed",
  "result",
  "score",
  "faulty",
  "superseded",
];
const RANGE = /^(-?\d+(?:\.\d+)?)?(\.\.)?(-?\d+(?:\.\d+)?)?$/;

/** The keys of an address that filter the library. */
export const filtersIn = (address: URLSearchParams) =>
  [...address.keys()].filter((key) => KEYS.includes(key) || key.startsWith(PARAMETER));

/** Reads `12`, `10..20`, `10..` or `..20`. */
export function rangeOf(text: string): [least: number, most: number] | undefined {
  const [, first, dots, last] = RANGE.exec(text.replaceAll(" ", "")) ?? [];
  if (dots) return [Number(first ?? -Infinity), Number(last ?? Infinity)];
  return first && !last ? [Number(first), Number(first)] : undefined;
}

function within(text: string): (value: number) => boolean {
  const range = rangeOf(text);
  return (value) => !!range && value >= range[0] && value <= range[1];
}

/** Whether a match passes an address's filters. Result, score and faults are the chosen player's, or else anyone's. */
export function filterOf(address: URLSearchParams, catalogue: Catalogue): (entry: Entry) => boolean {
  const tests: ((entry: Entry) => boolean)[] = [];
  const given = (key: string, testFor: (value: string) => (entry: Entry) => boolean) => {
    const value = address.get(key)?.trim();
    if (value) tests.push(testFor(value));
  };
  const player = address.get("player");
  const isOwn = (side: Side) => !player || side.player === player;
  const anyOwn = ({ sides }: Entry, test: (side: Side) => boolean) =>
    sides.some((side) => isOwn(side) && test(side));

  given(
    "game",
    (game) =>
      ({ match }) =>
        match.game === game,
  );
  given(
    "in",
    (folder) =>
      ({ match }) =>
        match.tournament === folder,
  );
  given(
    "superseded",
    (wanted) =>
      ({ match }) =>
        !!match.superseded === (wanted === "1"),
  );
  given(
    "player",
    () =>
      ({ sides }) =>
        sides.some(isOwn),
  );
  given(
    "opponent",
    (name) =>
      ({ sides }) =>
        sides.filter((side) => side.player === name).length > (name === player ? 1 : 0),
  );
  given(
    "faulty",
    (wanted) => (entry) =>
      (!!entry.match.error || anyOwn(entry, ({ faults }) => faults > 0)) === (wanted !== "0"),
  );
  given("seed", (text) => {
    if (!text.includes("..")) return ({ match }) => match.seed === text;
    // Seeds may have more digits than a number keeps.
    const [least, most] = text
      .replaceAll(" ", "")
      .split("..")
      .map((end) => (/^-?\d+$/.test(end) ? BigInt(end) : undefined));
    const range = rangeOf(text);
    return ({ match: { seed } }) =>
      !!range && !!seed && BigInt(seed) >= (least ?? range[0]) && BigInt(seed) <= (most ?? range[1]);
  });
  given("score", (text) => {
    const fits = within(text);
    return (entry) => anyOwn(entry, ({ score }) => score !== null && fits(Math.round(100 * score) / 100));
  });
  given("result", (result) => (entry) => {
    const { failure, error, unfinished } = entry.match;
    if (failure !== undefined) return result === "failed";
    if (error || unfinished) return result === (error ? "unreadable" : "unfinished");
    return anyOwn(entry, (side) => (result === "unscored" ? side.score === null : side.result === result));
  });
  given("search", (text) => searchFor(text, catalogue));
  const values = valuesIn(address);
  return (entry) => hasValues(entry.match.parameters, values) && tests.every((test) => test(entry));
}
