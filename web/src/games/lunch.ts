import { html } from "lit";
import { type Drawing, motion, type Scene, seatColour } from "../draw/scene";
import { caption, disc, icon, ring, scatter, segment, stamp, TURN } from "../draw/shapes";
import type { Replay } from "../format/replay";
import { BAG, BURST, FOOD, GOOSE, MONKEY, person, SKINS } from "./lunch-art";

const EDGE = 50;
const MARGIN = 11;
const BAG_TICKS = 10;
/** Of the letters' height. */
const HALF_LETTER = 0.32;
const THEFT_SHOWN_TICKS = 25;
const RANGES = [2, 5, 20, 40];
const SECONDS: Record<string, number> = { sandwich: 180, fruit: 120, egg: 120, cookie: 60 };
const ITEMS = ["cookie", "egg", "fruit1", "fruit2", "sandwich1", "sandwich2"];

const foodOf = (item: unknown) => String(item).replace(/\d/, "");

export function lunch(replay: Replay): Drawing {
  const { world } = replay;
  const people = world.table("person");

  const eaten = (id: number, item: unknown) => 1 - people.number(`${item}Left`, id) / SECONDS[foodOf(item)]!;

  /** Creatures are drawn larger than life, and grow more slowly than the zoom. */
  const spriteUnit = ({ camera }: Scene) => Math.max(4.5, camera.scale / Math.sqrt(camera.zoom));

  const place = ({ camera, progress }: Scene, kind: string, id: number) => {
    const at = motion(replay, kind, id, progress);
    return { ...at, x: camera.x(at.x), y: camera.y(at.y) };
  };

  function drawChases(scene: Scene): void {
    for (const kind of ["monkey", "goose"]) {
      const targets = world.table(kind).column("target");
      for (const id of world
        .table(kind)
        .ids()
        .filter((animal) => targets[animal]! >= 0)) {
        const from = place(scene, kind, id);
        const to = place(scene, "person", targets[id]!);
        segment(scene.pen, from.x, from.y, to.x, to.y, kind === "goose" ? "#ffffffcc" : "#5a35162e", 1.5);
      }
    }
  }

  function drawRanges(scene: Scene, id: number): void {
    const { x, y } = place(scene, "person", id);
    for (const metres of RANGES) {
      const radius = metres * scene.camera.scale;
      ring(scene.pen, x, y, radius, "#ffffffb0", 1.5);
      if (radius > 40)
        caption(scene.pen, `${metres} m`, x, y + (y > scene.camera.height / 2 ? -radius : radius), 11);
    }
  }

  function drawAnimals(scene: Scene): void {
    const unit = spriteUnit(scene);
    for (const id of world.table("monkey").ids()) {
      const { x, y } = place(scene, "monkey", id);
      stamp(scene.pen, MONKEY, x, y, 4.4 * unit, Math.sin(world.tick + scene.progress + id) / 8);
    }
    for (const id of world.table("goose").ids()) {
      const { x, y, dx, dy } = place(scene, "goose", id);
      const heading = dx || dy ? Math.atan2(-dy, dx) : scatter(id) * TURN;
      stamp(scene.pen, GOOSE[((world.tick >> 1) + id) % 2]!, x, y, 5 * unit, heading);
    }
  }

  function drawPerson(scene: Scene, id: number): void {
    const { pen } = scene;
    const unit = spriteUnit(scene);
    const { x, y } = place(scene, "person", id);
    disc(pen, x, y, 3.9 * unit, "#ffffff55");
    stamp(pen, person(seatColour(id), SKINS[id % SKINS.length]!), x, y, 7.2 * unit);

    const item = people.value("item", id);
    if (item === null) return;
    const timer = people.number("timer", id);
    const bubble = { x: x + 5 * unit, y: y - 3.4 * unit, radius: 2.9 * unit };
    disc(pen, bubble.x, bubble.y, bubble.radius, timer ? "#e9e4d8" : "#fffdf6");
    ring(pen, bubble.x, bubble.y, bubble.radius, "#33261c40", 0.6 * unit);
    ring(
      pen,
      bubble.x,
      bubble.y,
      bubble.radius,
      timer ? "#6b5b4a" : seatColour(id),
      0.6 * unit,
      timer ? 1 - timer / BAG_TICKS : eaten(id, item),
    );
    stamp(pen, timer ? BAG : FOOD[foodOf(item)]!, bubble.x, bubble.y, 4 * unit);
    if (timer) stamp(pen, FOOD[foodOf(item)]!, bubble.x + 1.7 * unit, bubble.y + 1.7 * unit, 2.2 * unit);
  }

  /** A name that would lie on another goes below it. */
  function drawNames(scene: Scene): void {
    const unit = spriteUnit(scene);
    const size = Math.max(10, 1.8 * unit);
    const written: { x: number; y: number; reach: number }[] = [];
    for (const id of people.ids()) {
      const name = `${id} ${replay.header.seats[id]?.name.slice(0, 14) ?? ""}`;
      const { x, y } = place(scene, "person", id);
      const own = { x, y: y + 5 * unit, reach: HALF_LETTER * size * name.length };
      for (const other of written.toSorted((a, b) => a.y - b.y)) {
        if (Math.abs(other.x - x) < other.reach + own.reach && Math.abs(other.y - own.y) < size)
          own.y = other.y + 1.1 * size;
      }
      written.push(own);
      caption(scene.pen, name, own.x, own.y, size);
    }
  }

  function drawThefts(scene: Scene): void {
    const unit = spriteUnit(scene);
    for (const { tick, values } of replay
      .recent(THEFT_SHOWN_TICKS)
      .filter(({ kind }) => kind.name.endsWith("_theft"))) {
      const { x, y } = place(scene, "person", Number(values.person));
      scene.pen.globalAlpha = Math.min(1, (3 * (tick + THEFT_SHOWN_TICKS - world.tick)) / THEFT_SHOWN_TICKS);
      stamp(scene.pen, BURST, x - 5 * unit, y - 4 * unit, 8 * unit);
      stamp(scene.pen, FOOD[foodOf(values.item)]!, x - 5 * unit, y - 4 * unit, 3.4 * unit, -0.4);
      caption(scene.pen, "Stolen!", x - 5 * unit, y - 8.5 * unit, 2 * unit, "#b3261e");
      scene.pen.globalAlpha = 1;
    }
  }

  return {
    bounds: { left: -EDGE - MARGIN, right: EDGE + MARGIN, top: EDGE + MARGIN, bottom: -EDGE - MARGIN },
    ticksPerSecond: 20,
    strips: {
      kind: "person",
      field: "activity",
      legend: {
        eating: ["eating", "#009e73"],
        taking_out: ["at the bag", "#e69f00"],
        putting_back: ["at the bag", "#e69f00"],
        walking: ["walking", "#0072b2"],
        waiting: ["waiting", "#b9b6ab"],
      },
    },
    selectable: ["person", "monkey", "goose"],
    draw(scene) {
      drawMeadow(scene);
      drawChases(scene);
      if (scene.selection?.kind === "person") drawRanges(scene, scene.selection.id);
      drawAnimals(scene);
      for (const id of people.ids()) drawPerson(scene, id);
      drawNames(scene);
      drawThefts(scene);
    },
    seatDetail: (seat) =>
      html`<span class="tokens">
          ${ITEMS.map((item) => {
            const fate = people.value(item, seat);
            const state =
              fate === "finished" ? "done" : fate === "stolen" ? "lost" : fate === "held" ? "active" : "";
            const label = `${foodOf(item)}: ${fate}, ${people.number(`${item}Left`, seat)} s left`;
            return html`<span class="token ${state}" role="img" aria-label=${label} title=${label} .style=${`--part: ${eaten(seat, item)}`}>${icon(FOOD[foodOf(item)]!)}</span>`;
          })}
        </span>
        <span class="aside">${people.number("points", seat)} of 16</span>`,
  };
}

function drawMeadow({ pen, camera }: Scene): void {
  const metre = camera.scale;
  const square = (x: number, y: number, width: number, height: number, colour: string) => {
    pen.fillStyle = colour;
    pen.fillRect(camera.x(x), camera.y(y), width * metre, height * metre);
  };
  pen.fillStyle = "#6fa95a";
  pen.fillRect(0, 0, camera.width, camera.height);
  for (let tree = 0; tree < 420; tree++) {
    const x = (scatter(tree) - 0.5) * 260;
    const y = (scatter(tree + 1000) - 0.5) * 200;
    const radius = (3 + 3 * scatter(tree + 2000)) * metre;
    if (Math.max(Math.abs(x), Math.abs(y)) < EDGE + MARGIN + 3) continue;
    disc(pen, camera.x(x + 0.7), camera.y(y - 0.9), radius, "#2c5a2f33");
    disc(pen, camera.x(x), camera.y(y), radius, tree % 3 ? "#4f8f4a" : "#5a9a4c");
    disc(pen, camera.x(x - 0.9), camera.y(y + 0.9), radius * 0.55, "#ffffff14");
  }
  square(-EDGE - 0.7, EDGE + 0.7, 2 * EDGE + 1.4, 2 * EDGE + 1.4, "#e9dfb9");
  for (let x = -EDGE; x < EDGE; x += 10) square(x, EDGE, 10, 2 * EDGE, x % 20 ? "#a9d67f" : "#a1d077");
  for (let flower = 0; flower < 160; flower++) {
    const x = camera.x((scatter(flower + 3000) - 0.5) * 96);
    const y = camera.y((scatter(flower + 4000) - 0.5) * 96);
    disc(pen, x, y, 0.28 * metre, ["#f4f8d8", "#f6e68a", "#8cc062"][flower % 3]!);
  }
  square(-5, 5, 10, 10, "#fff6ea");
  for (let stripe = -5; stripe < 5; stripe += 4) {
    square(stripe, 5, 2, 10, "#d9484866");
    square(-5, -stripe, 10, 2, "#d9484866");
  }
}
