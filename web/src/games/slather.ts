import { html } from "lit";
import { Pixels, pixelColour } from "../draw/pixels";
import { type Drawing, type Scene, seatColour } from "../draw/scene";
import { disc, TURN } from "../draw/shapes";
import type { Replay } from "../format/replay";
import type { Table } from "../format/world";

const SIDE = 100;
const MARGIN = 2;
const UM_PER_MM = 1000;
const NM_PER_MM = 1e6;

/** Where a coordinate is drawn: once, or on both sides if a disc there crosses the seam. */
function images(coordinate: number, radius: number): number[] {
  if (coordinate < radius) return [coordinate, coordinate + SIDE];
  return coordinate > SIDE - radius ? [coordinate, coordinate - SIDE] : [coordinate];
}

export function slather(replay: Replay): Drawing {
  const { world, previous } = replay;
  const [cells, pheromones] = [world.table("cell"), world.table("pheromone")];
  const lifeTurns = Number(replay.parameter("pheromone-turns")) + 1;
  const seats = [...replay.header.seats.keys()];
  const sightRadius = (id: number, table = cells) =>
    table.number("diameter", id) / 2 + Number(replay.parameter("sight"));
  const pixels = new Pixels();
  let showsTrails = true;

  function drawTrails({ camera }: Scene, colours: number[]): void {
    const [xs, ys, species, turns] = ["x", "y", "species", "turn"].map((field) => pheromones.column(field));
    const size = Math.max(1.5, 0.16 * camera.scale);
    const [left, top, scale] = [camera.x(0) - size / 2, camera.y(0) - size / 2, camera.scale / UM_PER_MM];
    for (let id = 0; id < pheromones.idLimit; id++) {
      if (!pheromones.has(id)) continue;
      const alpha = 0.85 * Math.max(0, 1 - (world.tick - turns![id]!) / lifeTurns);
      pixels.rectangle(
        left + xs![id]! * scale,
        top + ys![id]! * scale,
        size,
        size,
        colours[species![id]!]!,
        alpha,
      );
    }
  }

  /** Calls back with the seat, pixel and radius of each cell, twice or more where it crosses a seam. */
  function eachCell(
    { camera, progress }: Scene,
    visit: (seat: number, x: number, y: number, radius: number) => void,
  ): void {
    const [species, diameters] = [cells.column("species"), cells.column("diameter")];
    const before = previous.table("cell");
    const axis = (field: string) => {
      const [now, then] = [cells.column(field), before.column(field)];
      return (id: number) => {
        const step = progress < 1 && replay.hasPrevious && before.has(id) ? now[id]! - then[id]! : 0;
        return (now[id]! - (Math.abs(step) > UM_PER_MM ? 0 : step) * (1 - progress)) / UM_PER_MM;
      };
    };
    const [xOf, yOf] = [axis("x"), axis("y")];
    const [left, top, scale] = [camera.x(0), camera.y(0), camera.scale];
    for (let id = 0; id < cells.idLimit; id++) {
      if (!cells.has(id)) continue;
      const radius = diameters[id]! / NM_PER_MM / 2;
      for (const x of images(xOf(id), radius)) {
        for (const y of images(yOf(id), radius))
          visit(species[id]!, left + x * scale, top + y * scale, Math.max(0, radius - 0.035) * scale);
      }
    }
  }

  function drawCloseCells(scene: Scene): void {
    const { pen, camera } = scene;
    pen.globalAlpha = 0.55;
    pen.lineWidth = 0.07 * camera.scale;
    eachCell(scene, (seat, x, y, radius) => {
      if (Math.min(x, y, camera.width - x, camera.height - y) < -2 * radius) return;
      pen.strokeStyle = seatColour(seat);
      disc(pen, x, y, radius, seatColour(seat));
      pen.stroke();
    });
    pen.globalAlpha = 1;
  }

  /** The discs that some cells see, at this tick or the one before. */
  function sightOf({ camera }: Scene, table: Table, ids: number[]): Path2D {
    const discs = new Path2D();
    for (const id of ids.filter((each) => table.has(each))) {
      const radius = sightRadius(id, table);
      for (const x of images(table.number("x", id), radius)) {
        for (const y of images(table.number("y", id), radius)) {
          discs.moveTo(camera.x(x + radius), camera.y(y));
          discs.arc(camera.x(x), camera.y(y), radius * camera.scale, 0, TURN);
        }
      }
    }
    return discs;
  }

  function drawSight(scene: Scene, id: number): void {
    scene.pen.strokeStyle = "#ffffffd0";
    scene.pen.lineWidth = 1.5;
    scene.pen.stroke(sightOf(scene, scene.progress === 0 ? previous.table("cell") : cells, [id]));
  }

  return {
    bounds: { left: -MARGIN, right: SIDE + MARGIN, top: -MARGIN, bottom: SIDE + MARGIN },
    ticksPerSecond: 20,
    selectable: ["cell"],
    layers: [
      {
        label: "Pheromones",
        choices: ["shown", "hidden"],
        choose: (choice) => {
          showsTrails = choice === "shown";
        },
      },
    ],
    reach: (table, id) => table.number("diameter", id) / 2,
    seatOf: ({ kind, id }) => (kind === "cell" && cells.has(id) ? cells.number("species", id) : undefined),
    sight(scene, { kind, id }) {
      const before = previous.table("cell");
      return sightOf(
        scene,
        before,
        kind === "seat" ? before.ids().filter((cell) => before.value("species", cell) === id) : [id],
      );
    },
    inspect({ kind, id }) {
      if (kind !== "cell" || !cells.has(id)) return undefined;
      const bits = cells.number("memory", id).toString(2).padStart(8, "0");
      return html`<p class="aside">Byte <code>${bits}</code>. Sees ${sightRadius(id).toFixed(2)} mm from its centre.</p>`;
    },
    draw(scene) {
      const { pen, camera, selection } = scene;
      const close = camera.scale > 16;
      const colours = seats.map((seat) => pixelColour(pen, seatColour(seat)));
      pixels.begin(pen, camera, pixelColour(pen, "#222c33"));
      pixels.confineTo(camera.x(0), camera.y(0), SIDE * camera.scale, pixelColour(pen, "#0d1419"));
      if (showsTrails) drawTrails(scene, colours);
      if (!close) eachCell(scene, (seat, x, y, radius) => pixels.disc(x, y, radius, colours[seat]!, 0.9));
      pixels.end(pen);

      pen.save();
      pen.beginPath();
      pen.rect(camera.x(0), camera.y(0), SIDE * camera.scale, SIDE * camera.scale);
      pen.clip();
      if (close) drawCloseCells(scene);
      if (selection?.kind === "cell") drawSight(scene, selection.id);
      pen.restore();
    },
  };
}
