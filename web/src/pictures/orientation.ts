import type { Point } from "../draw/camera";
import type { Drawing } from "../draw/scene";
import type { Table, World } from "../format/world";

/** How the viewer lays a game's x and y on the screen. */
export interface Orientation {
  /** Whether y runs across the picture, and x down it. */
  swapped: boolean;
  /** How far right and down the picture a step of 1 goes, each along its own axis. It may be negative. */
  across: number;
  down: number;
}

/** That of a game with no drawing. */
export const PLAIN: Orientation = { swapped: false, across: 1, down: 1 };

/** Asks a drawing where it would put an entity at three places. */
export function orientationOf({ drawing, world }: { drawing?: Drawing; world: World }): Orientation {
  if (!drawing) return PLAIN;
  const down = Math.sign(drawing.bounds.bottom - drawing.bounds.top);
  const table = world.entities.find((each) => each.field("x") && each.field("y"));
  if (!drawing.locate || !table) return { ...PLAIN, down };

  const drawnAt = (place: Record<string, number>): Point => {
    const moved: Table = Object.create(table);
    moved.value = (field, id) => place[field] ?? table.value(field, id);
    return drawing.locate!(moved, table.ids()[0] ?? 0);
  };
  // Two steps, because every other row of hexagons is shifted.
  const [origin, alongX, alongY] = [
    drawnAt({ x: 0, y: 0 }),
    drawnAt({ x: 2, y: 0 }),
    drawnAt({ x: 0, y: 2 }),
  ];
  const swapped = Math.abs(alongX.y - origin.y) > Math.abs(alongX.x - origin.x);
  const [rightward, downward] = swapped ? [alongY, alongX] : [alongX, alongY];
  return {
    swapped,
    across: (rightward.x - origin.x) / 2 || 1,
    down: down * ((downward.y - origin.y) / 2 || 1),
  };
}
