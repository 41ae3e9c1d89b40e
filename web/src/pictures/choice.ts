import type * as Plot from "@observablehq/plot";
import type { Match } from "./answers";

export interface MatchLink {
  match: Match;
  /** What this match did to be listed. */
  reason: string;
  /** More of the viewer's address, such as the tick. */
  at?: Record<string, string>;
}

export interface MatchList {
  links: MatchLink[];
  /** How it is ordered, and what it leaves out. */
  remark: string;
}

/** Options for a mark, each of whose data says what it is and leads to its matches. A key outlasts new results. */
export type Choosable = <T>(
  data: T[],
  keyOf: (datum: T) => unknown[],
  describe: (datum: T) => string,
  matchesOf: (datum: T) => Promise<MatchList> | MatchList,
) => Plot.MarkOptions;

/** A point, cell or bar. */
export interface Part {
  key: string;
  shape: SVGElement;
  heading(): string;
  matches(): Promise<MatchList> | MatchList;
}

const STEPS: Record<string, number> = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };

/** For the page. A mark is one stop for the Tab key, and the arrow keys move within it. */
export function choosable(parts: Part[], onChoice: (part: Part) => void): Choosable {
  return (data, keyOf, describe, matchesOf) => ({
    title: describe,
    render(index, scales, values, dimensions, context, next) {
      const group = next!(index, scales, values, dimensions, context)!;
      const shapes = [...group.children] as SVGElement[];
      for (const [place, shape] of shapes.entries()) {
        const datum = data[index[place]!]!;
        const part = {
          key: JSON.stringify(keyOf(datum)),
          shape,
          heading: () => describe(datum),
          matches: () => matchesOf(datum),
        };
        const choose = () => onChoice(part);
        parts.push(part);
        shape.setAttribute("role", "button");
        shape.tabIndex = place === 0 ? 0 : -1;
        shape.onclick = choose;
        shape.onkeydown = (event) => {
          const step = STEPS[event.key];
          if (step) shapes[place + step]?.focus();
          else if (event.key === "Enter" || event.key === " ") choose();
          else return;
          event.preventDefault();
        };
      }
      return group;
    },
  });
}

/** For a file. */
export const inert: Choosable = () => ({});
