/** Free text. Words match whole, and a parameter's name with a value means that parameter. */
import type { MatchRow } from "../match";

const WORD = /[\p{L}\p{N}_]+(?:\.\d+)?/gu;
/** What a replay's name shares with every other, and a tournament's folders, which are named after hashes. */
const NOISE = /matches\/[0-9a-f]{2}\/|\.replay\.zst/g;

const wordsOf = (text: string) => text.toLowerCase().replace(NOISE, "").match(WORD) ?? [];

/** A match's words, each between spaces. */
export function searchedText({
  replay,
  tournament,
  game,
  seats = [],
  seed,
  parameters = {},
}: MatchRow): string {
  const told = Object.entries(parameters).flatMap(([name, value]) =>
    value === "false" ? [] : [name, value],
  );
  return ` ${wordsOf([replay ?? tournament, game, ...new Set(seats), seed && `seed ${seed}`, ...told].join(" ")).join(" ")} `;
}

/** @param valuesOf the values that a parameter has in any match; none for any other name */
export function searchFor(
  text: string,
  valuesOf: (name: string) => string[],
): (match: MatchRow, searched: string) => boolean {
  const terms = text.toLowerCase().split(/[\s=,·]+/);
  const words: string[] = [];
  const values: [string, string][] = [];
  for (let place = 0; place < terms.length; place++) {
    const [name, value = ""] = [terms[place]!, terms[place + 1]];
    const known = valuesOf(name).map((each) => each.toLowerCase());
    if (known.includes(value) || ((name === "seed" || known.length > 0) && /^-?[\d.]+$/.test(value))) {
      values.push([name, value]);
      place++;
    } else words.push(...wordsOf(name).map((word) => ` ${word} `));
  }
  return ({ seed, parameters }, searched) =>
    values.every(([name, value]) => (name === "seed" ? seed : parameters?.[name]?.toLowerCase()) === value) &&
    words.every((word) => searched.includes(word));
}
