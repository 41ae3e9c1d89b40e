import { type Overlay, reachPixels } from "../draw/picture";
import { locate } from "../draw/scene";
import { TURN } from "../draw/shapes";
import type { World } from "../format/world";
import { areComparable, differingIn } from "./differences";

const MARK = "#ffc21a";
const OUTLINE = "#000000a0";
const MOST_PIXELS = 13;
const DASHES = [4, 3];

/** Rings each entity that differs from the other side's. A dashed ring is where that one is, and a line joins the selected two. */
export function ghostsOf(otherSide: () => World | undefined): Overlay {
  return (pen, view) => {
    const { replay, drawing, camera } = view;
    const other = otherSide();
    if (other?.tick !== replay.world.tick || !areComparable(replay.world, other)) return;
    const [rings, ghosts] = [new Path2D(), new Path2D()];
    for (const { kind, id } of differingIn(replay.world, other)) {
      if (!drawing.selectable.includes(kind)) continue;
      const radius = Math.min(MOST_PIXELS, reachPixels(view, { kind, id }));
      const [own, ghost] = [replay.world, other].map((world) => {
        const at = world.table(kind).has(id) ? locate(world.table(kind), id, drawing) : undefined;
        return at && { x: camera.x(at.x), y: camera.y(at.y) };
      });
      for (const [path, at] of [
        [rings, own],
        [ghosts, ghost],
      ] as const) {
        if (at) path.moveTo(at.x + radius, at.y);
        if (at) path.arc(at.x, at.y, radius, 0, TURN);
      }
      if (own && ghost && view.selection?.kind === kind && view.selection.id === id) {
        ghosts.moveTo(own.x, own.y);
        ghosts.lineTo(ghost.x, ghost.y);
      }
    }
    pen.save();
    for (const [path, colour, dashes] of [
      [ghosts, "#ffffff", DASHES],
      [rings, MARK, []],
    ] as const) {
      pen.setLineDash([...dashes]);
      [pen.strokeStyle, pen.lineWidth] = [OUTLINE, 3.5];
      pen.stroke(path);
      [pen.strokeStyle, pen.lineWidth] = [colour, 2];
      pen.stroke(path);
    }
    pen.restore();
  };
}
