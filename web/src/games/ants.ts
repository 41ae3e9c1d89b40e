import { html } from "lit";
import { CachedPicture } from "../draw/cached-picture";
import type { Camera, Point } from "../draw/camera";
import { pixelColour } from "../draw/pixels";
import { type Drawing, motion, type Scene } from "../draw/scene";
import { caption, disc, oval, ring, type Sprite, stamp, TURN } from "../draw/shapes";
import type { Replay } from "../format/replay";
import { brainTracer } from "./ants-brain";

const ROW_HEIGHT = Math.sqrt(3) / 2;
const DEATH_SHOWN_ROUNDS = 300;
const MARKERS = 6;
/** From this many pixels a cell, each marker has its number. */
const NUMBERED_FROM = 44;
const COLOURS = ["#d1440f", "#1d2430"];
const MARKER_FIELDS = ["redMarkers", "blackMarkers"];
const MARKER_COLOURS = ["#e0662f", "#3f6fae"];
const GROUND = ["#f0e4c6", "#8b8578", "#f2b392", "#aab6c8"];
const ROCK = 1;
const FOOD = "#2f9e44";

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

  const trace = brainTracer(replay);
  let markerImage: ImageData | undefined;
  let markerCanvas: OffscreenCanvas | undefined;
  const groundPicture = new CachedPicture();
  const antPictures = ANTS.map(() => Array.from({ length: 6 }, () => new CachedPicture()));
  let shownMarker = "all";

  /** Calls back with the id and the pixel of each cell in sight. */
  function eachCell(camera: Camera, visit: (id: number, x: number, y: number) => void): void {
    const [from, to] = [
      camera.toWorld({ x: 0, y: 0 }),
      camera.toWorld({ x: camera.width, y: camera.height }),
    ];
    const [left, top, scale] = [camera.x(0), camera.y(0), camera.scale];
    const [firstX, endX] = [Math.max(0, Math.floor(from.x - 1)), Math.min(width, to.x + 1)];
    const [firstY, endY] = [
      Math.max(0, Math.floor(from.y / ROW_HEIGHT)),
      Math.min(height, to.y / ROW_HEIGHT + 1),
    ];
    for (let y = firstY; y < endY; y++) {
      for (let x = firstX; x < endX; x++)
        visit(y * width + x, left + (x + (y % 2) / 2) * scale, top + y * ROW_HEIGHT * scale);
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

  const wantedMarkers = () =>
    shownMarker === "all" ? -1 : shownMarker === "none" ? 0 : 1 << Number(shownMarker);

  /**
   * From afar, a cell is two pixels by two of a small image, with red's markers above black's. The
   * highest marker sets the shade, which makes trails stand out.
   */
  function shadeMarkers({ pen, camera }: Scene): void {
    markerImage ??= new ImageData(2 * width + 1, 2 * height);
    markerCanvas ??= new OffscreenCanvas(markerImage.width, markerImage.height);
    const shades = new Int32Array(markerImage.data.buffer).fill(0);
    const [wanted, showsAll, row] = [wantedMarkers(), shownMarker === "all", markerImage.width];
    for (const [seat, name] of MARKER_FIELDS.entries()) {
      const markers = cells.column(name);
      const colour = pixelColour(pen, MARKER_COLOURS[seat]!) & 0xffffff;
      for (let y = 0; y < height; y++) {
        for (let x = 0, at = (2 * y + seat) * row + (y % 2); x < width; x++, at += 2) {
          const bits = markers[y * width + x]! & wanted;
          if (bits === 0) continue;
          const alpha = showsAll ? 10 + 14 * (31 - Math.clz32(bits)) : 130;
          shades[at] = shades[at + 1] = colour | (alpha << 24);
        }
      }
    }
    markerCanvas.getContext("2d")!.putImageData(markerImage, 0, 0);
    pen.imageSmoothingEnabled = false;
    pen.drawImage(
      markerCanvas,
      camera.x(-0.5),
      camera.y(-ROW_HEIGHT / 2),
      (width + 0.5) * camera.scale,
      height * ROW_HEIGHT * camera.scale,
    );
    pen.imageSmoothingEnabled = true;
  }

  /** Red's markers lie in the top half of a cell and black's in the bottom, 0 to 5 from the left. */
  function numberMarkers({ pen, camera }: Scene): void {
    const [size, wanted] = [camera.scale, wantedMarkers()];
    for (const [seat, name] of MARKER_FIELDS.entries()) {
      const markers = cells.column(name);
      eachCell(camera, (id, x, y) => {
        for (let marker = 0; marker < MARKERS; marker++) {
          const at = { x: x + (marker - 2.5) * size * 0.14, y: y + (seat - 0.5) * size * 0.46 };
          if (markers[id]! & wanted & (1 << marker))
            caption(pen, `${marker}`, at.x, at.y, size * 0.19, MARKER_COLOURS[seat]);
        }
      });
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
    const box = Math.ceil(1.1 * size);
    for (const id of swarm.ids()) {
      const at = motion(replay, "ant", id, progress, drawing);
      const [x, y, angle] = [camera.x(at.x), camera.y(at.y), (swarm.number("direction", id) * TURN) / 6];
      const colour = swarm.column("colour")[id]!;
      antPictures[colour]![swarm.number("direction", id) % 6]!.put(
        pen,
        x - box / 2,
        y - box / 2,
        { width: box, height: box },
        size,
        (own) => stamp(own, ANTS[colour]!, box / 2, box / 2, size, angle),
      );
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
      const { pen, camera } = scene;
      groundPicture.put(pen, 0, 0, camera, [camera.scale, camera.x(0), camera.y(0)], (own) =>
        drawGround({ ...scene, pen: own }),
      );
      if (camera.scale < NUMBERED_FROM) shadeMarkers(scene);
      else numberMarkers(scene);
      drawFood(scene);
      drawAnts(scene);
    },
  };
  return drawing;
}
