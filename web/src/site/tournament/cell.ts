import { distinctionText } from "../../ui/words";
import { address, remember } from "../api";
import { hasValues, PARAMETER, type Values, valuesIn } from "../setting-address";
import type { Summary } from "./standings";

/** A player, and the settings that have some values. If an axis was added since a link was made, they are several. */
export interface Cell {
  player: string;
  values: Values;
  settings: number[];
}

export const labelOf = (values: Values) => distinctionText(values) || "all matches";

/** The cell that the address names, or else all of the reader's own matches. */
export function chosenCell({ parameters }: Summary, you: string): Cell | undefined {
  const [player, values] = [address.get("player") || you, valuesIn(address)];
  if (!player) return undefined;
  return {
    player,
    values,
    settings: [...parameters.keys()].filter((index) => hasValues(parameters[index], values)),
  };
}

export function chooseCell({ standings }: Summary, player: string, setting: number): void {
  const parameters = standings.settings[setting]?.parameters;
  for (const [name] of valuesIn(address)) remember(PARAMETER + name, "");
  for (const [name, value] of Object.entries(parameters ?? {})) remember(PARAMETER + name, value);
  remember("player", parameters ? player : "");
}
