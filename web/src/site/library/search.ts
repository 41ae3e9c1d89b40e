/** Free text. Words and names match whole, and a parameter's name with a value means that parameter. */
import { type MatchRow, type Result, type Side, scoreText } from "../match";
import type { Catalogue, Entry } from "./catalogue";

/** What a replay's name shares with every other, and a tournament's folders, which are named after hashes. */
const NOISE = /matches\/[0-9a-f]{2}\/|\.replay\.zst/g;
const LETTER = String.raw`[\p{L}\p{N}_]`;
const PUNCTUATION = /^[^\p{L}\p{N}_-]+|[^\p{L}\p{N}_]+$/gu;
/** A shorter start of a name would find hashes by chance. */
const LEAST_START = 4;
const SWITCHES = new Map([
  ["on", "true"],
  ["off", "false"],
]);
const RESULTS = new Map<string, Result>([
  ["won", "won"],
  ["lost", "lost"],
  ["drew", "drawn"],
  ["draw", "drawn"],
  ["drawn", "drawn"],
]);

type Test = (entry: Entry) => boolean;

const plain = (text: string) => text.toLowerCase().replace(NOISE, "");

/** All that a match's row shows, apart from its players and who won. */
export function searchedText(match: MatchRow, sides: Side[]): string {
  const {
    replay,
    tournament,
    game,
    seed,
    parameters = {},
    error,
    failure,
    unfinished,
    superseded,
    cooperative,
    scores,
  } = match;
  return plain(
    [
      replay ?? tournament,
      game,
      seed && `seed ${seed}`,
      ...Object.entries(parameters).flatMap(([name, value]) => (value === "false" ? [] : [name, value])),
      ...(scores ? sides.map(({ score }) => scoreText(score)) : []),
      error,
      failure !== undefined && `failed ${failure}`,
      unfinished && "unfinished",
      superseded && "superseded",
      cooperative && "one team",
    ]
      .filter(Boolean)
      .join(" "),
  );
}

export function searchFor(text: string, catalogue: Catalogue): Test {
  const terms = plain(text)
    .split(/[\s=,·]+/)
    .map((term) => term.replace(PUNCTUATION, ""))
    .filter(Boolean);
  const tests: Test[] = [];
  for (let place = 0; place < terms.length; place++) {
    const [term, next = ""] = [terms[place]!, terms[place + 1]];
    const players = playersCalled(term, catalogue);
    const pair =
      valueTest(term, SWITCHES.get(next) ?? next, catalogue) ?? resultTest(players, RESULTS.get(next));
    tests.push(pair ?? wordTest(term, players));
    if (pair) place++;
  }
  return (entry) => tests.every((test) => test(entry));
}

const wholeWord = (term: string) =>
  new RegExp(
    String.raw`(?<!${LETTER}|\d\.(?=\d))${term.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&")}(?!${LETTER}|\.\d)`,
    "u",
  );

/** The players of just that name or, if there is none, those that have it as a word. */
function playersCalled(term: string, { players }: Catalogue): Set<string> {
  const [exact, word] = [players.filter((name) => name.toLowerCase() === term), wholeWord(term)];
  return new Set(exact.length > 0 ? exact : players.filter((name) => word.test(name.toLowerCase())));
}

function valueTest(name: string, value: string, catalogue: Catalogue): Test | undefined {
  const known = catalogue.valuesOf(name).map((each) => each.toLowerCase());
  if (!known.includes(value) && !((name === "seed" || known.length > 0) && /^-?[\d.]+$/.test(value)))
    return undefined;
  return ({ match: { seed, parameters } }) =>
    (name === "seed" ? seed : parameters?.[name]?.toLowerCase()) === value;
}

function resultTest(players: Set<string>, result?: Result): Test | undefined {
  if (!result || players.size === 0) return undefined;
  return ({ sides }) => sides.some((side) => players.has(side.player) && side.result === result);
}

function wordTest(term: string, players: Set<string>): Test {
  const [word, result] = [wholeWord(term), RESULTS.get(term)];
  const starts = (name = "") =>
    term.length >= LEAST_START && players.size === 0 && `/${plain(name)}`.includes(`/${term}`);
  return ({ match, sides, searched }) =>
    word.test(searched) ||
    sides.some((side) => players.has(side.player) || (!!result && side.result === result)) ||
    starts(match.replay);
}
