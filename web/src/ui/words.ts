import type { GameEvent, Value } from "../format/world";
import { type Field, Field_Type, type Seat, Seat_Origin } from "../generated/replay_pb";

const SHOWN_DECIMALS = 3;

export function valueText(field: Field, value: Value): string {
  if (value === null) return "none";
  if (typeof value === "boolean") return value ? "yes" : "no";
  if (field.type === Field_Type.EXACT || field.decimals > 6)
    return `${rounded(Number(value))} ${field.unit}`.trim();
  return `${String(value).replaceAll("_", " ")} ${field.unit}`.trim();
}

function rounded(value: number): number {
  return Number(Math.abs(value) < 1 ? value.toPrecision(SHOWN_DECIMALS) : value.toFixed(SHOWN_DECIMALS));
}

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

/** A test of whether a text has all the words of a search, in any case. */
export function matcher(search: string): (thing: { text: string }) => boolean {
  const words = search.toLowerCase().split(" ").filter(Boolean);
  return (thing) => words.every((word) => thing.text.toLowerCase().includes(word));
}

export function eventText({ kind, values }: GameEvent): string {
  return kind.fields.reduce(
    (text, field) => text.replaceAll(`{${field.name}}`, () => valueText(field, values[field.name] ?? null)),
    kind.text,
  );
}

/** What a seat's name does not already say about who plays it. */
export function seatRemark(seat: Seat): string {
  if (seat.origin === Seat_Origin.REPEATED) return "repeats its recorded actions";
  return seat.player === seat.name ? "" : seat.player;
}

export function messageOfError(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Parameters in a line. A switch is named if it is on, and left out if it is off. */
export function settingText(parameters: [name: string, value: string][]): string {
  return parameters
    .filter(([, value]) => value !== "false")
    .map(([name, value]) => (value === "true" ? name : `${name} ${value}`))
    .join(" · ");
}

/** The same for parameters that tell matches apart, where a switch that is off must show too. */
export const distinctionText = (parameters: [name: string, value: string][]) =>
  settingText(parameters.map(([name, value]) => [name, value === "false" ? "off" : value]));
