import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { repeat } from "lit/directives/repeat.js";
import { address } from "../api";
import { PARAMETER, valuesIn } from "../setting-address";
import type { Catalogue } from "./catalogue";
import { rangeOf } from "./filter";

type Choose = (key: string, value: string) => void;
type Options = [value: string, text: string][];

const same = (values: string[]): Options => values.map((value) => [value, value]);
const chosen = (key: string) => address.get(key) ?? "";
const chooser = (key: string, choose: Choose) => (event: Event) =>
  choose(key, (event.target as HTMLInputElement).value);

export const searchBox = (choose: Choose) =>
  html`<input type="search" aria-label="Search" placeholder="Search, as in: alice seed 2" .value=${live(chosen("search"))} @input=${chooser("search", choose)} />`;

/** A control for each filter that could tell these matches apart, or is in the address. */
export function filterForm(catalogue: Catalogue, choose: Choose) {
  const menu = (key: string, label: string, offered: Options) => {
    const value = chosen(key);
    if (offered.length < 2 && !value) return nothing;
    const options: Options = [["", "Any"], ...offered];
    if (!options.some(([each]) => each === value)) options.push([value, value]);
    return html`<label class=${value ? "set" : ""}><span>${label}</span><select aria-label=${label} @change=${chooser(key, choose)}>
      ${repeat(
        options,
        ([each]) => each,
        ([each, text]) => html`<option value=${each} .selected=${live(each === value)}>${text}</option>`,
      )}
    </select></label>`;
  };
  const range = (key: string, label: string) => {
    const value = chosen(key);
    const isWrong = value.trim() !== "" && !rangeOf(value);
    return html`<label class=${value ? "set" : ""}><span class=${isWrong ? "problem" : ""}>${label}${isWrong ? ": 3 or 1..5" : ""}</span>
      <input aria-label=${label} aria-invalid=${isWrong} placeholder="3 or 1..5" .value=${live(value)} @input=${chooser(key, choose)} /></label>`;
  };
  const game = chosen("game");
  const parameters = new Set([...catalogue.varying(game), ...valuesIn(address).map(([name]) => name)]);
  const ofPlayer: Options = chosen("player")
    ? [
        ["won", "Won"],
        ["lost", "Lost"],
      ]
    : [];
  return html`<div class="fields">
    ${menu("game", "Game", same(catalogue.games))}
    ${menu("in", "Tournament", same(catalogue.tournaments.filter(Boolean)))}
    ${menu("player", "Player", same(catalogue.players))}
    ${menu("opponent", "Opponent or partner", same(catalogue.players))}
    ${menu("result", "Result", [...ofPlayer, ["drawn", "Drawn"], ["unscored", "No score"], ["failed", "Failed"], ["unfinished", "Unfinished"], ["unreadable", "Unreadable"]])}
    ${range("score", "Score")}
    ${menu("faulty", "Faults", [
      ["1", "With faults"],
      ["0", "Without"],
    ])}
    ${menu(
      "superseded",
      "Superseded",
      catalogue.hasSuperseded
        ? [
            ["0", "Hidden"],
            ["1", "Only those"],
          ]
        : [],
    )}
    ${range("seed", "Seed")}
    ${repeat(
      parameters,
      (name) => name,
      (name) => menu(PARAMETER + name, name, same(catalogue.valuesOf(name, game))),
    )}
  </div>`;
}
