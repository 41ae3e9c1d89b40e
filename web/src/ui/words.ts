import type { GameEvent, Value } from "../format/world";
import { type Field, type Seat, Seat_Origin } from "../generated/replay_pb";

export function valueText(field: Field, value: Value): string {
  if (value === null) return "none";
  if (typeof value === "boolean") return value ? "yes" : "no";
  return `${String(value).replaceAll("_", " ")} ${field.unit}`.trim();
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
