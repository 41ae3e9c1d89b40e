import { html } from "lit";
import { type Drawing, type Scene, seatColour } from "../draw/scene";
import { ring, TURN } from "../draw/shapes";
import type { Replay } from "../format/replay";

const SIDE = 100;
const MARGIN = 2;
const UM_PER_MM = 1000;
const NM_PER_MM = 1e6;
const TRAIL_SHADES = 4;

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
  const sightRadius = (id: number) => cells.number("diameter", id) / 2 + Number(replay.parameter("sight"));
  let showsTrails = true;

  function drawTrails({ pen, camera }: Scene): void {
    const [xs, ys, species, turns] = ["x", "y", "species", "turn"].map((field) => pheromones.column(field));
    const size = Math.max(1.5, 0.16 * camera.scale);
    // Changing colour is what costs, so points are sorted into batches of one.
    const batches = Array.from({ length: seats.length * TRAIL_SHADES }, (): number[] => []);
    for (let id = 0; id < pheromones.idLimit; id++) {
      const shade = Math.floor((TRAIL_SHADES * (world.tick - turns![id]!)) / lifeTurns);
      if (pheromones.has(id)) batches[species![id]! * TRAIL_SHADES + shade]?.push(id);
    }
    for (const [batch, ids] of batches.entries()) {
      pen.fillStyle = seatColour(Math.floor(batch / TRAIL_SHADES));
      pen.globalAlpha = 0.85 * (1 - (batch % TRAIL_SHADES) / TRAIL_SHADES);
      for (const id of ids) {
        pen.fillRect(
          camera.x(xs![id]! / UM_PER_MM) - size / 2,
          camera.y(ys![id]! / UM_PER_MM) - size / 2,
          size,
          size,
        );
      }
    }
  }

  function drawCells({ pen, camera, progress }: Scene): void {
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
    const close = camera.scale > 16;
    for (const seat of seats) {
      pen.fillStyle = pen.strokeStyle = seatColour(seat);
      pen.globalAlpha = close ? 0.55 : 0.9;
      pen.lineWidth = 0.07 * camera.scale;
      for (let id = 0; id < cells.idLimit; id++) {
        if (species[id] !== seat || !cells.has(id)) continue;
        const radius = diameters[id]! / NM_PER_MM / 2;
        for (const x of images(xOf(id), radius)) {
          for (const y of images(yOf(id), radius)) {
            pen.beginPath();
            pen.arc(camera.x(x), camera.y(y), (radius - 0.035) * camera.scale, 0, TURN);
            pen.fill();
            if (close) pen.stroke();
          }
        }
      }
    }
  }

  function drawSight({ pen, camera }: Scene, id: number): void {
    const radius = sightRadius(id);
    for (const x of images(cells.number("x", id), radius)) {
      for (const y of images(cells.number("y", id), radius)) {
        ring(pen, camera.x(x), camera.y(y), radius * camera.scale, "#ffffffd0", 1.5);
      }
    }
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
    inspect({ kind, id }) {
      if (kind !== "cell" || !cells.has(id)) return undefined;
      const bits = cells.number("memory", id).toString(2).padStart(8, "0");
      return html`<p class="aside">Byte <code>${bits}</code>. Sees ${sightRadius(id).toFixed(2)} mm from its centre.</p>`;
    },
    draw(scene) {
      const { pen, camera, selection } = scene;
      const dish = new Path2D();
      dish.rect(camera.x(0), camera.y(0), SIDE * camera.scale, SIDE * camera.scale);
      pen.fillStyle = "#222c33";
      pen.fillRect(0, 0, camera.width, camera.height);
      pen.save();
      pen.clip(dish);
      pen.fillStyle = "#0d1419";
      pen.fill(dish);
      if (showsTrails) drawTrails(scene);
      drawCells(scene);
      pen.globalAlpha = 1;
      if (selection?.kind === "cell") drawSight(scene, selection.id);
      pen.restore();
    },
  };
}
