import { html } from "lit";
import { type Drawing, motion, type Scene, seatColour } from "../draw/scene";
import { caption, disc, INK, oval, ring, type Sprite, scatter, segment, stamp, TURN } from "../draw/shapes";
import type { Replay } from "../format/replay";
import type { Table } from "../format/world";

const SIGHT_ROWS = 5;
const BLOOM_COLOURS = ["#fff3a6", "#c9579d", "#ff9d45", "#7fc4ff"];
const PREDATOR_COLOURS = ["#b9442b", "#5d5566", "#8a6a1f"];

const BUSH: Sprite = [[oval(-17, 8, 22) + oval(17, 8, 22) + oval(0, -12, 24), "#4e9150"]];

const beast = (colour: string): Sprite => [
  ["M-40 -44L-12 -24H12L40 -44L38 4L0 46L-38 4z", colour],
  ["M-28 -8L-8 2L-24 8zM28 -8L8 2L24 8z", "#ffe066"],
  ["M-7 28H7L0 38z", INK],
];

/** It faces up. */
const forager = (colour: string): Sprite => [
  ["M0 -52L24 -20H-24z", "#fffdf6"],
  [oval(0, 6, 38), colour],
  [oval(-14, -10, 10) + oval(14, -10, 10), "#fff"],
  [oval(-14, -13, 3) + oval(14, -13, 3), INK],
];

const GRAVE: Sprite = [["M-24 36V-12a24 24 0 0 1 48 0V36z", "#c9c6bd"], ["M0 -18V16M-11 -6H11"]];

export function agentworld(replay: Replay): Drawing {
  const { world } = replay;
  const [agents, plants, predators, grid] = ["agent", "plant", "predator", "grid"].map((kind) =>
    world.table(kind),
  ) as [Table, Table, Table, Table];
  const [width, height] = [grid.number("width", 0), grid.number("height", 0)];
  const deaths = () => replay.recent(Number.POSITIVE_INFINITY).filter((event) => event.kind.name === "died");
  const angleOf = ({ progress }: Scene, id: number) =>
    (((progress === 0 ? replay.previous : world).table("agent").column("facing")[id] ?? 0) * TURN) / 4;
  const place = ({ camera, progress }: Scene, kind: string, id: number) => {
    const at = motion(replay, kind, id, progress);
    // A predator that reappears elsewhere does not glide there.
    const back = Math.abs(at.dx) + Math.abs(at.dy) > 3 ? 1 - progress : 0;
    return { x: camera.x(at.x + at.dx * back), y: camera.y(at.y + at.dy * back) };
  };

  function drawGrid({ pen, camera }: Scene): void {
    const [left, top, size] = [camera.x(-0.5), camera.y(-0.5), camera.scale];
    pen.fillStyle = "#6f8a5b";
    pen.fillRect(0, 0, camera.width, camera.height);
    pen.fillStyle = "#dbe6b4";
    pen.fillRect(left, top, width * size, height * size);
    for (let x = 1; x < width; x++)
      segment(pen, left + x * size, top, left + x * size, top + height * size, "#6f8a5b30", 1);
    for (let y = 1; y < height; y++)
      segment(pen, left, top + y * size, left + width * size, top + y * size, "#6f8a5b30", 1);
  }

  /** The squares that an agent sees, and its own. */
  function coneOf(scene: Scene, id: number): Path2D {
    const { x, y } = place(scene, "agent", id);
    const [rows, cone] = [new Path2D(), new Path2D()];
    for (let row = 0; row <= SIGHT_ROWS; row++) rows.rect(-row - 0.5, -row - 0.5, 2 * row + 1, 1);
    cone.addPath(
      rows,
      new DOMMatrix()
        .translate(x, y)
        .rotate((360 * angleOf(scene, id)) / TURN)
        .scale(scene.camera.scale),
    );
    return cone;
  }

  function drawCone(scene: Scene, id: number): void {
    scene.pen.fillStyle = seatColour(id);
    scene.pen.globalAlpha = 0.25;
    scene.pen.fill(coneOf(scene, id));
    scene.pen.globalAlpha = 1;
  }

  function drawPlants(scene: Scene): void {
    const { pen, camera } = scene;
    const size = camera.scale;
    for (const id of plants.ids()) {
      const [x, y] = [camera.x(plants.number("x", id)), camera.y(plants.number("y", id))];
      const bloom = plants.number("bloom", id);
      const colour = BLOOM_COLOURS[plants.number("type", id) % BLOOM_COLOURS.length]!;
      if (size > 12) stamp(pen, BUSH, x, y, size * 0.95, scatter(id) - 0.5);
      else disc(pen, x, y, size * 0.42, "#4e9150");
      disc(pen, x, y, size * (bloom > 0 ? Math.min(0.4, 0.07 + 0.11 * Math.log10(bloom)) : 0.06), colour);
      if (bloom !== 0 && size > 44) caption(pen, `${bloom}`, x, y, size * 0.24);
    }
  }

  function drawEvents(scene: Scene, size: number): void {
    for (const { kind, values } of world.events.filter((event) =>
      agents.has(Number(event.values.agent ?? -1)),
    )) {
      const { x, y } = place(scene, "agent", Number(values.agent));
      const text = { ate: `+${values.energy}`, attacked: `−${values.energy}`, fought: "Fight!" }[kind.name];
      if (!text) continue;
      const colour = kind.name === "ate" ? "#1d6b34" : "#b3261e";
      if (kind.name !== "ate") ring(scene.pen, x, y, size * 0.7, colour, 3);
      caption(
        scene.pen,
        text,
        x,
        y - size * (kind.name === "attacked" ? 1.4 : 0.9),
        Math.max(12, size * 0.5),
        colour,
      );
    }
  }

  return {
    bounds: { left: -1, right: width, top: -1, bottom: height },
    ticksPerSecond: 5,
    selectable: ["agent", "predator", "plant"],
    reach: () => 0.6,
    sight: (scene, { id }) => (agents.has(id) ? coneOf(scene, id) : new Path2D()),
    seatDetail(seat) {
      const death = deaths().find((event) => event.values.agent === seat);
      return html`<span class="aside">${agents.has(seat) ? `${agents.number("energy", seat).toLocaleString("en")} energy` : `died${death ? ` in turn ${death.tick}` : ""}`}</span>`;
    },
    draw(scene) {
      const { pen, camera, selection } = scene;
      const size = Math.max(14, camera.scale * 1.1);
      drawGrid(scene);
      if (selection?.kind === "agent") drawCone(scene, selection.id);
      for (const { values } of deaths()) {
        stamp(pen, GRAVE, camera.x(Number(values.x)), camera.y(Number(values.y)), size * 0.9);
      }
      drawPlants(scene);
      for (const id of predators.ids()) {
        const { x, y } = place(scene, "predator", id);
        stamp(
          pen,
          beast(PREDATOR_COLOURS[predators.number("type", id) % PREDATOR_COLOURS.length]!),
          x,
          y,
          size,
        );
      }
      for (const id of agents.ids()) {
        const { x, y } = place(scene, "agent", id);
        stamp(pen, forager(seatColour(id)), x, y, size, angleOf(scene, id));
        caption(pen, `${id}`, x + size * 0.45, y + size * 0.45, Math.max(10, size * 0.4));
      }
      drawEvents(scene, size);
    },
  };
}
