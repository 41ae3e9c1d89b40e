import { distinctionText, settingText } from "../../ui/words";
import { type MatchRow, type Side, sidesOf } from "../match";
import { searchedText } from "./search";

export const collator = new Intl.Collator("en", { numeric: true });

/** A match, with what its row shows and its filters read. */
export interface Entry {
  key: string;
  match: MatchRow;
  sides: Side[];
  players: string;
  setting: string;
  searched: string;
}

/** The folder's matches, prepared once so that each filter is quick. */
export class Catalogue {
  readonly entries: Entry[];
  readonly games: string[];
  readonly players: string[];
  readonly hasSuperseded: boolean;
  /** By game and then by parameter, the values that occur. */
  private readonly values = new Map<string, Map<string, Set<string>>>();

  constructor(
    matches: MatchRow[],
    readonly tournaments: string[],
  ) {
    for (const { game, parameters = {} } of matches) {
      if (!game) continue;
      const own = this.values.get(game) ?? new Map<string, Set<string>>();
      this.values.set(game, own);
      for (const [name, value] of Object.entries(parameters))
        own.set(name, (own.get(name) ?? new Set<string>()).add(value));
    }
    this.games = sorted(this.values.keys());
    this.players = sorted(matches.flatMap(({ seats }) => seats ?? []));
    this.hasSuperseded = matches.some(({ superseded }) => superseded);
    this.entries = matches.map((match) => this.entryOf(match));
  }

  /** The values that a parameter has in one game, or in any. */
  valuesOf(name: string, game = ""): string[] {
    return sorted(
      (game ? [game] : this.games).flatMap((each) => [...(this.values.get(each)?.get(name) ?? [])]),
    );
  }

  /** The parameters in which the matches of one game, or of any, differ. */
  varying(game = ""): string[] {
    const all = (game ? [game] : this.games).flatMap((each) => [...(this.values.get(each) ?? [])]);
    return sorted(all.filter(([, values]) => values.size > 1).map(([name]) => name));
  }

  private entryOf(match: MatchRow): Entry {
    const sides = sidesOf(match);
    const all = Object.entries(match.parameters ?? {});
    const telling = all.filter(([name]) => this.values.get(match.game!)!.get(name)!.size > 1);
    const setting = telling.length > 0 ? distinctionText(telling) : settingText(all);
    const players = [...new Set(match.seats)].join(", ");
    return {
      key: match.replay ?? [match.tournament, match.seed, setting, players].join("\n"),
      match,
      sides,
      players,
      setting,
      searched: searchedText(match, sides),
    };
  }
}

const sorted = (values: Iterable<string>) => [...new Set(values)].sort(collator.compare);
