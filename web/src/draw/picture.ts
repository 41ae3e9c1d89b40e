import type { Replay, SeatNote } from "../format/replay";
import type { Camera } from "./camera";
import { drawNotes } from "./notes";
import { type Drawing, motion, type Scene, type Selection } from "./scene";
import { ring } from "./shapes";
import { drawTrails, type Trail } from "./trails";

const FINGER_PIXELS = 20;

/** A moment of a replay, and how it is looked at. */
export interface View {
  replay: Replay;
  drawing: Drawing;
  camera: Camera;
  /** In ticks, and at most one less than the tick at the replay's cursor. */
  time: number;
  selection?: Selection;
  notes: SeatNote[];
  trails: Trail[];
  showsTrails: boolean;
  follows: boolean;
  /** Whether what the selection could not see is dimmed. */
  dims?: boolean;
}

/** Draws something more over a finished picture. */
export type Overlay = (pen: CanvasRenderingContext2D, view: View) => void;

/** Draws the game, and over it the trails, the players' drawings and the selection. */
export function drawPicture(pen: CanvasRenderingContext2D, view: View): void {
  const { replay, drawing, camera, selection } = view;
  const present = selection && replay.world.table(selection.kind).has(selection.id) ? selection : undefined;
  const scene = { pen, camera, progress: 1 - (replay.world.tick - view.time), selection: present };
  const place =
    present && drawing.selectable.includes(present.kind)
      ? motion(replay, present.kind, present.id, scene.progress, drawing)
      : undefined;
  if (view.follows && place) camera.lookAt(place);
  drawing.draw(scene);
  if (view.dims && selection && drawing.sight) dimOutside(scene, drawing.sight(scene, selection));
  if (view.showsTrails) drawTrails(scene, view.trails, drawing);
  drawNotes(scene, view.notes, drawing);
  if (present && place) {
    const radius = reachPixels(view, present) + 3;
    ring(pen, camera.x(place.x), camera.y(place.y), radius, "#00000099", 4);
    ring(pen, camera.x(place.x), camera.y(place.y), radius, "#ffffff", 2);
  }
}

function dimOutside({ pen, camera }: Scene, sight: Path2D): void {
  const undimmed = pen.createPattern(pen.canvas, "no-repeat")!;
  undimmed.setTransform(pen.getTransform().inverse());
  pen.fillStyle = "#000000b0";
  pen.fillRect(0, 0, camera.width, camera.height);
  pen.fillStyle = undimmed;
  pen.fill(sight);
}

/** How near to an entity a click must be. */
export function reachPixels({ replay, drawing, camera }: View, { kind, id }: Selection): number {
  const reach = drawing.reach?.(replay.world.table(kind), id);
  return reach === undefined ? FINGER_PIXELS : Math.max(6, reach * camera.scale);
}
