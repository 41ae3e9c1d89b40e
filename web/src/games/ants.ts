import { html, nothing } from "lit";
import { until } from "lit/directives/until.js";
import type { Camera, Point } from "../draw/camera";
import { type Drawing, motion, type Scene } from "../draw/scene";
import { caption, disc, oval, ring, type Sprite, stamp, TURN } from "../draw/shapes";
import { hiddenCode } from "../format/hidden-code";
import type { Replay, SeatNote } from "../format/replay";
import type { Table } from "../format/world";
import { Note_Type } from "../generated/replay_pb";

const ROW_HEIGHT = Math.sqrt(3) / 2;
const STATES_PER_SEAT = 10_000;
const DEATH_SHOWN_ROUNDS = 300;
const MARKERS = 6;
/** From this many pixels a cell, each marker has its number. */
const NUMBERED_FROM = 44;
const COLOURS = ["#d1440f", "#1d2430"];
const MARKER_COLOURS = ["#e0662f", "#3f6fae"];
const GROUND = ["#f0e4c6", "#8b8578", "#f2b392", "#aab6c8"];
const ROCK = 1;
const FOOD = "#2f9e44";
const UNKNOWN_INSTRUCTION = "not known, as the round in which the brain arrived cannot be read";

const ANTS = COLOURS.map(
  (colour): Sprite => [
    ["M-20 -30L0 0L-20 30M2 -34V34M22 -28L4 0L22 28M34 -4L48 -16M34 4L48 16"],
    [oval(-26, 0, 21, 15) + oval(2, 0, 11, 9) + oval(25, 0, 13, 12), colour],
  ],
);

function centre(x: number, y: number): Point {
  return { x: x + (y % 2) / 2, y: y * ROW_HEIGHT };
}

export function ants(replay: Replay): Drawing {
  const { world } = replay;
  const [cells, swarm] = [world.table("cell"), world.table("ant")];
  const width = cells.number("x", cells.idLimit - 1) + 1;
  const height = cells.idLimit / width;

  const brains = new Map<number, Promise<Table | undefined>>();
  let shownMarker = "all";

  /** Calls back with the id and the pixel of each cell in sight. */
  function eachCell(camera: Camera, visit: (id: number, x: number, y: number) => void): void {
    const [from, to] = [
      camera.toWorld({ x: 0, y: 0 }),
      camera.toWorld({ x: camera.width, y: camera.height }),
    ];
    for (
      let y = Math.max(0, Math.floor(from.y / ROW_HEIGHT));
      y < Math.min(height, to.y / ROW_HEIGHT + 1);
      y++
    ) {
      for (let x = Math.max(0, Math.floor(from.x - 1)); x < Math.min(width, to.x + 1); x++) {
        visit(y * width + x, camera.x(x + (y % 2) / 2), camera.y(y * ROW_HEIGHT));
      }
    }
  }

  function drawGround({ pen, camera }: Scene): void {
    const ground = cells.column("ground");
    const close = camera.scale > 20;
    const radius = (camera.scale / Math.sqrt(3)) * (close ? 0.96 : 1.08);
    pen.fillStyle = GROUND[ROCK]!;
    pen.fillRect(0, 0, camera.width, camera.height);
    pen.fillStyle = close ? "#dccfae" : GROUND[0]!;
    pen.fillRect(
      camera.x(0),
      camera.y(0),
      (width - 0.5) * camera.scale,
      (height - 1) * ROW_HEIGHT * camera.scale,
    );
    eachCell(camera, (id, x, y) => {
      if (!close && ground[id] === 0) return;
      pen.beginPath();
      for (let corner = 0; corner < 6; corner++) {
        pen.lineTo(x + radius * Math.sin((corner * TURN) / 6), y + radius * Math.cos((corner * TURN) / 6));
      }
      pen.fillStyle = GROUND[ground[id]!]!;
      pen.fill();
    });
  }

  /** Red's markers lie in the top half of a cell and black's in the bottom, 0 to 5 from the left. */
  function drawMarkers({ pen, camera }: Scene): void {
    const size = camera.scale;
    const wanted = shownMarker === "all" ? -1 : shownMarker === "none" ? 0 : 1 << Number(shownMarker);
    for (const [seat, name] of ["redMarkers", "blackMarkers"].entries()) {
      const markers = cells.column(name);
      pen.fillStyle = MARKER_COLOURS[seat]!;
      eachCell(camera, (id, x, y) => {
        const bits = markers[id]! & wanted;
        if (bits === 0) return;
        if (size < NUMBERED_FROM) {
          // From afar, the highest marker sets the shade, which makes trails stand out.
          pen.globalAlpha = shownMarker === "all" ? 0.05 + 0.075 * (31 - Math.clz32(bits)) : 0.6;
          pen.fillRect(x - size * 0.4, y + (seat - 1) * size * 0.36, size * 0.8, size * 0.36);
          return;
        }
        for (let marker = 0; marker < MARKERS; marker++) {
          const at = { x: x + (marker - 2.5) * size * 0.14, y: y + (seat - 0.5) * size * 0.46 };
          if (bits & (1 << marker)) caption(pen, `${marker}`, at.x, at.y, size * 0.19, MARKER_COLOURS[seat]);
        }
      });
      pen.globalAlpha = 1;
    }
  }

  function drawFood({ pen, camera }: Scene): void {
    const food = cells.column("food");
    eachCell(camera, (id, x, y) => {
      const amount = food[id]!;
      if (amount === 0) return;
      disc(pen, x, y, camera.scale * (0.2 + 0.16 * Math.log(1 + amount)), FOOD);
      if (camera.scale > 20) caption(pen, `${amount}`, x, y, camera.scale * 0.36, "#fff", FOOD);
    });
  }

  function drawAnts({ pen, camera, progress }: Scene): void {
    const size = Math.max(11, camera.scale * 1.1);
    for (const id of swarm.ids()) {
      const at = motion(replay, "ant", id, progress, drawing);
      const [x, y, angle] = [camera.x(at.x), camera.y(at.y), (swarm.number("direction", id) * TURN) / 6];
      stamp(pen, ANTS[swarm.column("colour")[id]!]!, x, y, size, angle);
      if (swarm.value("carrying", id))
        disc(pen, x + 0.45 * size * Math.cos(angle), y + 0.45 * size * Math.sin(angle), size / 6, FOOD);
    }
    for (const { tick, kind, values } of replay.recent(DEATH_SHOWN_ROUNDS)) {
      const age = (world.tick - tick) / DEATH_SHOWN_ROUNDS;
      if (kind.name !== "death") continue;
      const { x, y } = centre(Number(values.x), Number(values.y));
      ring(pen, camera.x(x), camera.y(y), size * (0.8 + age), "#b3261e", 4 * (1 - age));
    }
  }

  /** A brain is the action of the round in which it arrived, so a second cursor fetches it. */
  async function fetchBrain(round: number): Promise<Table | undefined> {
    const scout = replay.scout();
    await scout.seek(round).catch(() => brains.delete(round));
    return scout.world.tick === round ? scout.world.table("action") : undefined;
  }

  async function instructionText(round: number, row: number): Promise<string> {
    if (!brains.has(round)) brains.set(round, fetchBrain(round));
    const rows = await brains.get(round);
    if (!rows?.has(row)) return UNKNOWN_INSTRUCTION;
    const [op, where, condition, number, next, otherwise] = [
      "op",
      "where",
      "condition",
      "number",
      "next",
      "otherwise",
    ].map((field) => String(rows.value(field, row)).replaceAll("_", " "));
    const counts = op === "flip" || op!.endsWith("mark") || (op === "sense" && condition === "marker");
    return `${op}${op === "sense" ? ` ${where} ${condition}` : ""}${counts ? ` ${number}` : ""} → ${next}${next === otherwise ? "" : `, or else ${otherwise}`}`;
  }

  function trace(id: number, notes: SeatNote[]) {
    const hidden = hiddenCode([replay.header.seats[swarm.column("colour")[id]!]!]);
    if (hidden) return html`<p class="aside">${hidden}</p>`;
    if (!swarm.field("state"))
      return html`<p class="aside">Record with --trace to see what it is thinking.</p>`;
    const [seat, state] = [swarm.column("colour")[id]!, swarm.number("state", id)];
    const given = replay.highlights.all.findLast(
      ({ tick, kind, values }) =>
        kind.name === "brain" &&
        values.colour === swarm.value("colour", id) &&
        tick <= Math.max(1, world.tick),
    );
    if (!given)
      return replay.file.missing.length > 0
        ? html`<pre class="instruction">${state}: ${UNKNOWN_INSTRUCTION}</pre>`
        : undefined;
    const source = notes.find(
      (note) => note.type === Note_Type.SOURCE && note.seat === seat && note.tick === given.tick,
    );
    const line = source?.numbers[state];
    return html`<pre class="instruction">${state}: ${until(instructionText(given.tick, seat * STATES_PER_SEAT + state))}</pre>
      ${line ? html`<pre class="source"><span class="aside">line ${line} </span>${source.text.split("\n")[line - 1]}</pre>` : nothing}`;
  }

  const drawing: Drawing = {
    bounds: { left: -1, right: width + 0.5, top: -1, bottom: (height - 1) * ROW_HEIGHT + 1 },
    ticksPerSecond: 200,
    trailTicks: 1500,
    selectable: ["ant", "cell"],
    layers: [
      {
        label: "Markers",
        choices: ["all", "none", "0", "1", "2", "3", "4", "5"],
        choose: (choice) => {
          shownMarker = choice;
        },
      },
    ],
    locate: (table, id) => centre(table.number("x", id), table.number("y", id)),
    reach: (table) => (table.kind.name === "ant" ? 0.7 : 0.6),
    seatColour: (seat) => ["#d1440f", "#52627d"][seat]!,
    seatDetail: (seat) =>
      html`<span class="aside">${seat ? "black" : "red"}: ${swarm.ids().filter((id) => swarm.column("colour")[id] === seat).length} ants alive</span>`,
    inspect: ({ kind, id }, notes) => (kind === "ant" && swarm.has(id) ? trace(id, notes) : undefined),
    draw(scene) {
      drawGround(scene);
      drawMarkers(scene);
      drawFood(scene);
      drawAnts(scene);
    },
  };
  return drawing;
}
