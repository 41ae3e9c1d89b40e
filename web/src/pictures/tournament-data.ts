import type { PicturesPage } from "../site/pictures-page";
import { distinctionText } from "../ui/words";
import type { Bin, Match, Overview } from "./answers";
import type { MatchList } from "./choice";
import { amount, matchCount } from "./text";

/** A tournament's answers at one time, and the lists of matches that its pictures lead to. */
export class TournamentData {
  constructor(
    readonly page: PicturesPage,
    readonly overview: Overview,
  ) {}

  /** Best first. */
  get names(): string[] {
    return this.overview.players.map(({ name }) => name);
  }

  /** Whether some matches have no replay here, as in a hand-out. */
  get partial(): boolean {
    return this.overview.held < this.overview.matches;
  }

  /** The last line of a picture that was made from so many matches. */
  sourceOf(used: number): string {
    const { game, matches } = this.overview;
    return `From a tournament of ${game}: ${used < matches ? `${amount(used)} of its ` : ""}${matchCount(matches)}.`;
  }

  /** What the standings measure, as an axis names it. */
  get measure(): string {
    return this.overview.measure === "points" ? "points a game" : "mean score";
  }

  /** Whether less of that measure is better. */
  get lowerIsBetter(): boolean {
    return this.overview.measure === "score" && !this.overview.higherIsBetter;
  }

  ask<T>(name: string): Promise<T> {
    return this.page.ask(name);
  }

  settingOf(match: Match): string {
    return distinctionText(Object.entries(this.overview.settings[match.setting] ?? {}));
  }

  describe(match: Match): string {
    return [`seed ${match.seedText}`, this.settingOf(match), match.seats.join(", ")]
      .filter(Boolean)
      .join(" · ");
  }

  matches(): Promise<Match[]> {
    return this.ask("matches");
  }

  /** Some matches with the scores of some players, the first of whom sets the order. */
  worstFirst(matches: Match[], players: string[]): MatchList {
    const present = (match: Match) => players.filter((name) => match.seats.includes(name));
    const merit = (match: Match) => {
      const score = scoreOf(match, present(match)[0]!);
      return score === null ? -Number.MAX_SAFE_INTEGER : this.overview.higherIsBetter ? score : -score;
    };
    const reason = (match: Match) =>
      this.overview.cooperative || players.length === 1
        ? `Score ${scoreText(match, present(match)[0]!)}`
        : present(match)
            .map((name) => `${name} ${scoreText(match, name)}`)
            .join(", ");
    return {
      links: matches
        .toSorted((a, b) => merit(a) - merit(b))
        .map((match) => ({ match, reason: reason(match) })),
      remark: [
        matches.length > 0 ? `${matchCount(matches.length)}, worst first.` : "",
        this.partial ? "Matches whose replays are not here are not listed." : "",
      ]
        .join(" ")
        .trim(),
    };
  }

  /** The matches behind a bar or a cell, each opening at its first tick there. */
  async examplesOf(
    { examples, matches }: Bin,
    count: (count: number) => string,
    subject = "",
  ): Promise<MatchList> {
    const byNumber = new Map((await this.matches()).map((match) => [match.number, match]));
    return {
      links: examples
        .filter(([number]) => byNumber.has(number))
        .map(([number, times, tick, entity]) => ({
          match: byNumber.get(number)!,
          reason: `${count(times)}, ${times === 1 ? "at" : "from"} tick ${tick}`,
          at: { tick: String(tick), ...(entity >= 0 && subject ? { select: `${subject}:${entity}` } : {}) },
        })),
      remark:
        matches > examples.length
          ? `The ${examples.length} with the most, of ${matchCount(matches)}.`
          : `${matchCount(matches)}${matches > 1 ? ", the most first" : ""}.`,
    };
  }
}

function scoreOf({ seats, scores }: Match, player: string): number | null {
  const own = scores.filter((score, seat): score is number => score !== null && seats[seat] === player);
  return own.length === 0 ? null : own.reduce((sum, score) => sum + score) / own.length;
}

function scoreText(match: Match, player: string): string {
  const score = scoreOf(match, player);
  return score === null ? "none" : amount(score);
}
