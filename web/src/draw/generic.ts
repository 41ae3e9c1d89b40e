import type { Replay } from "../format/replay";
import type { Table } from "../format/world";
import { type Drawing, locate, motion, seatColour } from "./scene";
import { caption, disc } from "./shapes";

export const PAPER = "#f3efe4";

/** Clear of the zoom buttons. */
const LEGEND_LEFT = 64;

/** The kinds of entity that have an x and a y. */
export function placedTables(replay: Replay): Table[] {
  return replay.world.entities.filter((table) => table.field("x") && table.field("y"));
}

/** A plain picture for a game with no drawing of its own: a dot for whatever has an x and a y. */
export function genericDrawing(replay: Replay): Drawing {
  const placed = placedTables(replay);
  const bounds = { left: -1, right: 1, top: -1, bottom: 1 };
  const takeInEveryone = () => {
    for (const { x, y } of placed.flatMap((table) => table.ids().map((id) => locate(table, id)))) {
      const margin = (bounds.right - bounds.left) / 20;
      if (x < bounds.left + margin) bounds.left = x - 2 * margin;
      if (x > bounds.right - margin) bounds.right = x + 2 * margin;
      if (y < bounds.top + margin) bounds.top = y - 2 * margin;
      if (y > bounds.bottom - margin) bounds.bottom = y + 2 * margin;
    }
  };
  takeInEveryone();
  return {
    bounds,
    ticksPerSecond: 10,
    selectable: placed.map((table) => table.kind.name),
    draw({ pen, camera, progress }) {
      takeInEveryone();
      camera.pan(0, 0);
      pen.fillStyle = PAPER;
      pen.fillRect(0, 0, camera.width, camera.height);
      for (const [index, table] of placed.entries()) {
        for (const id of table.ids()) {
          const { x, y } = motion(replay, table.kind.name, id, progress);
          disc(pen, camera.x(x), camera.y(y), 6, seatColour(index));
        }
        disc(pen, LEGEND_LEFT, 20 + 22 * index, 6, seatColour(index));
        caption(pen, table.kind.name, LEGEND_LEFT + 18 + 3.5 * table.kind.name.length, 20 + 22 * index, 13);
      }
      if (placed.length === 0)
        caption(pen, "Nothing in this game has a position.", camera.width / 2, camera.height / 2, 16);
    },
  };
}
