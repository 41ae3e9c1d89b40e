import type { TemplateResult } from "lit";
import type { Replay, SeatNote } from "../format/replay";
import type { Table } from "../format/world";
import type { Bounds, Camera, Point } from "./camera";

export interface Selection {
  kind: string;
  id: number;
}

/** All that one picture is drawn from. The pen works in CSS pixels. */
export interface Scene {
  pen: CanvasRenderingContext2D;
  camera: Camera;
  /** How far the picture is from the previous tick (0) to the world's own (1). */
  progress: number;
  selection?: Selection;
}

/** How one game looks. It is made for one replay, once that stands at a tick. */
export interface Drawing {
  bounds: Bounds;
  /** The speed at which playing starts. */
  ticksPerSecond: number;
  /** The kinds that a click can select. Each is tried only if none before it is hit. */
  selectable: string[];
  draw(scene: Scene): void;
  /** How far back a trail goes; 0 where nothing moves. */
  trailTicks?: number;
  /** A choice field whose history is shown as a strip for each entity, with a label and colour for each value. */
  strips?: { kind: string; field: string; legend: Record<string, [label: string, colour: string]> };
  /** Menus over the picture that change what is drawn. Each starts at its first choice. */
  layers?: { label: string; choices: string[]; choose(choice: string): void }[];
  /** Where an entity is drawn, if that is not at its x and y. */
  locate?(table: Table, id: number): Point;
  /** How near a click must be, in the game's units, if that is more than a finger's width. */
  reach?(table: Table, id: number): number;
  /** The colour of a seat, if the game has its own. */
  seatColour?(seat: number): string;
  /** More about a seat, for its card. */
  seatDetail?(seat: number): TemplateResult;
  /** The ids of this tick's actions that concern an entity, where they are not its own id. */
  actionsOf?(selection: Selection): number[] | undefined;
  /** The seat that decides for an entity, where the schema does not say. */
  seatOf?(selection: Selection): number | undefined;
  /** In a game that hides part of the world, what the selection's player saw of it before this tick, in pixels. */
  sight?(scene: Scene, selection: Selection): Path2D;
  /** More about the selected entity, for the inspector. */
  inspect?(selection: Selection, notes: SeatNote[]): TemplateResult | undefined;
}

/** Okabe and Ito's colours, which stay distinct under the common kinds of colour blindness. */
const SEAT_COLOURS = ["#0072b2", "#d55e00", "#cc79a7", "#e69f00", "#56b4e9", "#009e73", "#f0e442"];
const GOLDEN_ANGLE = 137.5;

export function seatColour(seat: number, drawing?: Drawing): string {
  return (
    drawing?.seatColour?.(seat) ??
    SEAT_COLOURS[seat] ??
    `hsl(${(seat * GOLDEN_ANGLE + 30) % 360} 55% ${seat % 2 ? 45 : 65}%)`
  );
}

export function locate(table: Table, id: number, drawing?: Drawing): Point {
  return drawing?.locate?.(table, id) ?? { x: table.number("x", id), y: table.number("y", id) };
}

/** Where an entity is between the last two ticks, and the step that it is making. */
export function motion(
  replay: Replay,
  kind: string,
  id: number,
  progress: number,
  drawing?: Drawing,
): Point & { dx: number; dy: number } {
  const to = locate(replay.world.table(kind), id, drawing);
  const before = replay.previous.table(kind);
  const from = replay.hasPrevious && before.has(id) ? locate(before, id, drawing) : to;
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  return { x: from.x + dx * progress, y: from.y + dy * progress, dx, dy };
}
