import type { Replay } from "../format/replay";
import type { Table } from "../format/world";
import type { Point } from "./camera";
import { PAPER, placedTables } from "./generic";
import type { CreateDrawing } from "./registry";
import { type Drawing, locate, type Scene } from "./scene";
import { entityOf, frameOf, matchOf } from "./script-api";

/**
 * The picture that a game's own script draws. Nothing that the script throws gets out: `onFailure` is
 * told the cause, and the result is undefined if there is no picture to begin with.
 */
export function scriptedDrawing(
  replay: Replay,
  create: CreateDrawing,
  onFailure: (cause: string) => void,
): Drawing | undefined {
  function guarded<T>(call: () => T): T | undefined {
    try {
      return call();
    } catch (error) {
      onFailure(causeOf(error, `${replay.header.game}.js`));
      return undefined;
    }
  }

  return guarded(() => {
    const drawing = adapted(replay, checked(create(matchOf(replay))));
    return {
      ...drawing,
      draw: (scene) => guarded(() => drawing.draw(scene)),
      locate: (table, id) => guarded(() => locate(table, id, drawing)) ?? { x: 0, y: 0 },
    } satisfies Drawing;
  });
}

function adapted(replay: Replay, own: terrarium.Drawing): Drawing {
  const { radius } = own;
  // The script has a canvas to itself, so that a clip or a style that it leaves behind spoils nothing else.
  const canvas = document.createElement("canvas");
  const selectable = own.selectable?.map((kind) => replay.world.table(kind)) ?? placedTables(replay);

  function place(table: Table, id: number): Point {
    const point = own.locate ? own.locate(entityOf(table, id)) : locate(table, id);
    if (!Number.isFinite(point?.x) || !Number.isFinite(point?.y))
      throw new Error(
        `locate must give a number for x and for y, and does not for ${table.kind.name} ${id}.`,
      );
    return point;
  }

  function draw(scene: Scene): void {
    const { camera } = scene;
    // Setting the size clears the canvas and all of its context's state.
    Object.assign(canvas, { width: scene.pen.canvas.width, height: scene.pen.canvas.height });
    const pen = canvas.getContext("2d")!;
    pen.scale(devicePixelRatio, devicePixelRatio);
    pen.transform(camera.scale, 0, 0, camera.scale * camera.down, camera.x(0), camera.y(0));
    pen.lineWidth = 1 / camera.scale;
    own.draw(frameOf(replay, drawing, { ...scene, pen }));
    for (const colour of [PAPER, own.background ?? PAPER]) {
      scene.pen.fillStyle = colour;
      scene.pen.fillRect(0, 0, camera.width, camera.height);
    }
    scene.pen.drawImage(canvas, 0, 0, camera.width, camera.height);
  }

  const drawing: Drawing = {
    bounds: own.bounds,
    ticksPerSecond: own.ticksPerSecond ?? 10,
    trailTicks: own.trailTicks,
    selectable: selectable.map((table) => table.kind.name),
    reach: radius === undefined ? undefined : () => radius,
    locate: place,
    draw,
  };
  return drawing;
}

/** Plain JavaScript may return anything, and a wrong number would give an empty picture with no error. */
function checked(own: terrarium.Drawing): terrarium.Drawing {
  if (typeof own?.draw !== "function" || !own.bounds)
    throw new Error("The drawing must be an object with bounds and a draw function.");
  const { left, right, top, bottom } = own.bounds;
  if (![left, right, top, bottom].every(Number.isFinite) || left >= right || top === bottom)
    throw new Error("bounds must have four numbers, with left less than right, and top other than bottom.");
  for (const name of ["radius", "ticksPerSecond"] as const) {
    const value = own[name] ?? 1;
    if (!Number.isFinite(value) || value <= 0) throw new Error(`${name} must be a number above 0.`);
  }
  const trailTicks = own.trailTicks ?? 0;
  if (!Number.isInteger(trailTicks) || trailTicks < 0)
    throw new Error("trailTicks must be a whole number, 0 or more.");
  return own;
}

/** What was thrown, after the script's line if the stack gives it. */
function causeOf(error: unknown, file: string): string {
  if (!(error instanceof Error)) return String(error);
  const line = Number.parseInt(error.stack?.split(`${file}:`)[1] ?? "", 10);
  return `${line ? `${file}:${line}: ` : ""}${error.name === "Error" ? error.message : error}`;
}
