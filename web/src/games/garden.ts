import { html } from "lit";
import type { Drawing, Scene } from "../draw/scene";
import { disc, ring, scatter, segment, TURN } from "../draw/shapes";
import type { Replay } from "../format/replay";

const WIDTH = 16;
const HEIGHT = 10;
const MARGIN = 1.5;
const WIDE_PIXELS = 560;
const NUTRIENTS = ["R", "G", "B"];

/** The species differ in the number and shape of their petals, as well as in colour. */
const LOOKS = [
  { name: "rhododendron", colour: "#e0507a", pale: "#ffc9d8", petals: 5, plump: 0.52 },
  { name: "geranium", colour: "#f5c531", pale: "#fff3b8", petals: 9, plump: 0.2 },
  { name: "begonia", colour: "#5b9cf5", pale: "#d3e6ff", petals: 4, plump: 0.42 },
];

export function garden(replay: Replay): Drawing {
  const plants = replay.world.table("plant");
  const radius = (id: number) => plants.number("radius", id);
  const look = (id: number) => LOOKS[plants.column("species")[id]!]!;
  const grown = (id: number) => plants.number("size", id) / (100 * radius(id) ** 2);
  const pixel = ({ camera }: Scene, id: number) => ({
    x: camera.x(plants.number("x", id)),
    y: camera.y(plants.number("y", id)),
  });
  const lacks = (id: number) =>
    grown(id) < 1 ? NUTRIENTS.filter((store) => plants.number(store, id) < 2 * radius(id)) : [];
  let pairs: [number, number][] = [];
  let showsRoots = true;

  function partners(): [number, number][] {
    if (pairs.length === 0) {
      const apart = (a: number, b: number) =>
        Math.sqrt(
          (plants.number("x", a) - plants.number("x", b)) ** 2 +
            (plants.number("y", a) - plants.number("y", b)) ** 2,
        );
      pairs = plants.ids().flatMap((a) =>
        plants
          .ids()
          .filter((b) => a < b && look(a) !== look(b) && apart(a, b) < radius(a) + radius(b))
          .map((b): [number, number] => [a, b]),
      );
    }
    return plants.count > 0 ? pairs : [];
  }

  function drawBed({ pen, camera }: Scene): void {
    pen.fillStyle = "#79ab62";
    pen.fillRect(0, 0, camera.width, camera.height);
    for (const [edge, colour] of [
      [0.95, "#cdbb94"],
      [0.75, "#46311f"],
    ] as const) {
      pen.beginPath();
      pen.roundRect(
        camera.x(-edge),
        camera.y(-edge),
        (WIDTH + 2 * edge) * camera.scale,
        (HEIGHT + 2 * edge) * camera.scale,
        edge * camera.scale * 0.6,
      );
      pen.fillStyle = colour;
      pen.fill();
    }
    for (let crumb = 0; crumb < 500; crumb++) {
      const [x, y] = [scatter(crumb) * (WIDTH + 1) - 0.5, scatter(crumb + 900) * (HEIGHT + 1) - 0.5];
      disc(pen, camera.x(x), camera.y(y), 0.04 * camera.scale, crumb % 2 ? "#5a412b" : "#382617");
    }
  }

  /** It stays at the foot of the picture, whatever the zoom, and is shorter where that is narrow. */
  function drawLegend({ pen, camera }: Scene): void {
    const isWide = camera.width >= WIDE_PIXELS;
    const labels = LOOKS.map(({ name }, index) => `${name}${isWide ? " makes" : ""} ${NUTRIENTS[index]}`);
    const size = isWide ? 13 : Math.min(11, camera.width / 32);
    pen.font = `600 ${size}px system-ui, sans-serif`;
    const widths = labels.map((label) => pen.measureText(label).width + 2.2 * size);
    const width = widths.reduce((sum, part) => sum + part, size / 2);
    let x = (camera.width - width) / 2;
    const y = camera.height - size - 4;
    pen.beginPath();
    pen.roundRect(x, y - size, width, 2 * size, size);
    pen.fillStyle = "#2a1d12e6";
    pen.fill();
    Object.assign(pen, { textAlign: "left", textBaseline: "middle" });
    for (const [index, label] of labels.entries()) {
      disc(pen, x + size, y, 0.4 * size, LOOKS[index]!.colour);
      pen.fillStyle = "#fffdf6";
      pen.fillText(label, x + 1.7 * size, y);
      x += widths[index]!;
    }
  }

  /** Plants are numbered in the order of the placements that were not refused. */
  function placementOf(id: number): number[] | undefined {
    const { events } = replay.world;
    const refused = new Set(
      events.filter(({ kind }) => kind.name === "refused").map(({ values }) => values.action),
    );
    const planted = replay.world
      .table("action")
      .ids()
      .filter((row) => !refused.has(row));
    return planted.length > 0 ? planted.slice(id, id + 1) : undefined;
  }

  function drawRoots(scene: Scene): void {
    const { pen, camera, selection } = scene;
    const isChosen = (id: number) => selection?.kind === "plant" && selection.id === id;
    for (const id of plants.ids().filter((plant) => showsRoots || isChosen(plant))) {
      const { x, y } = pixel(scene, id);
      disc(pen, x, y, radius(id) * camera.scale, look(id).colour + (isChosen(id) ? "38" : "0c"));
      ring(pen, x, y, radius(id) * camera.scale, look(id).colour + (isChosen(id) ? "ff" : "30"), 1);
    }
    for (const [a, b] of partners().filter((pair) => showsRoots || pair.some(isChosen))) {
      const [from, to] = [pixel(scene, a), pixel(scene, b)];
      const chosen = isChosen(a) || isChosen(b);
      segment(pen, from.x, from.y, to.x, to.y, chosen ? "#ffffff" : "#f3e3c260", chosen ? 3 : 1.5);
    }
  }

  function drawPlant(scene: Scene, id: number): void {
    const { pen, camera } = scene;
    const { x, y } = pixel(scene, id);
    const { colour, pale, petals, plump } = look(id);
    const reach = camera.scale * radius(id) * (0.14 + 0.42 * Math.sqrt(grown(id)));
    const whorl = (count: number, length: number, width: number, turn: number, fill: string) => {
      for (let i = 0; i < count; i++) {
        const angle = (scatter(id) + (i + turn) / count) * TURN;
        pen.beginPath();
        pen.ellipse(
          x + (length / 2) * Math.cos(angle),
          y + (length / 2) * Math.sin(angle),
          length / 2,
          length * width * 0.6,
          angle,
          0,
          TURN,
        );
        pen.fillStyle = fill;
        pen.fill();
        pen.stroke();
      }
    };
    pen.strokeStyle = "#1c140c70";
    pen.lineWidth = 1;
    whorl(7, reach, 0.32, 0.5, "#3f8b45");
    const bloom = reach * (0.45 + 0.35 * grown(id));
    whorl(petals, bloom, plump, 0, colour);
    if (grown(id) >= 0.5) whorl(petals, bloom * 0.55, plump, 0.5, pale);
    disc(pen, x, y, bloom * 0.17, grown(id) === 1 ? "#fff" : "#6b4316");
  }

  function stores(id: number) {
    const missing = lacks(id);
    return html`<div class="gauges">
      ${NUTRIENTS.map((store, index) => html`<label>${store} <meter max=${10 * radius(id)} value=${plants.number(store, id)} .style=${`--fill: ${LOOKS[index]!.colour}`}></meter></label>`)}
    </div>
    <p class=${missing.length > 0 ? "problem" : "aside"}>${missing.length > 0 ? `Short of ${missing.join(" and ")}: it needs ${2 * radius(id)} of each to grow.` : grown(id) < 1 ? "It has enough of everything." : "Full grown."}</p>`;
  }

  return {
    bounds: { left: -MARGIN, right: WIDTH + MARGIN, top: -MARGIN, bottom: HEIGHT + MARGIN + 0.2 },
    ticksPerSecond: 50,
    trailTicks: 0,
    selectable: ["plant"],
    layers: [
      {
        label: "Roots",
        choices: ["shown", "hidden"],
        choose: (choice) => {
          showsRoots = choice === "shown";
        },
      },
    ],
    reach: (_, id) => 0.55 * radius(id),
    seatDetail: () =>
      html`<span class="aside">${plants.count} plants, ${plants.ids().filter((id) => grown(id) === 1).length} full grown</span>`,
    actionsOf: ({ kind, id }) => (kind === "plant" ? placementOf(id) : undefined),
    inspect: ({ kind, id }) => (kind === "plant" && plants.has(id) ? stores(id) : undefined),
    draw(scene) {
      drawBed(scene);
      drawRoots(scene);
      for (const id of plants.ids()) drawPlant(scene, id);
      drawLegend(scene);
    },
  };
}
