/** What a game's script sees of a replay, as page/terrarium.d.ts promises it. */
import type { Replay } from "../format/replay";
import type { Table } from "../format/world";
import { type Drawing, motion, type Scene, seatColour } from "./scene";
import { caption, disc } from "./shapes";

/** Text is set at this size and then scaled, because browsers round the size of a tiny font. */
const FONT_PIXELS = 32;

export function matchOf(replay: Replay): terrarium.Match {
  return {
    seats: replay.header.seats.map((seat) => seat.name),
    parameter(name) {
      const value = replay.parameter(name);
      if (value === undefined) throw new Error(`The replay has no parameter ${name}.`);
      return value;
    },
    input: (parameter) => replay.input(parameter),
    seatColour: (seat) => seatColour(seat),
  };
}

export function entityOf(table: Table, id: number): terrarium.Entity {
  return {
    kind: table.kind.name,
    id,
    value: (field) => table.value(field, id),
    number: (field) => table.number(field, id),
  };
}

/** A frame for a scene whose pen takes the game's units. */
export function frameOf(replay: Replay, drawing: Drawing, { pen, camera, progress }: Scene): terrarium.Frame {
  const { world, schema } = replay;
  return {
    pen,
    pixel: 1 / camera.scale,
    tick: world.tick,
    progress,
    entities(kind) {
      const table = world.table(kind);
      return table.ids().map((id) => entityOf(table, id));
    },
    events(kind) {
      if (!schema.events.some(({ name }) => name === kind))
        throw new Error(`The replay has no event ${kind}.`);
      return world.events.filter((event) => event.kind.name === kind).map(({ values }) => ({ ...values }));
    },
    score: (seat) => world.score(seat),
    position({ kind, id }) {
      const { x, y } = motion(replay, kind, id, progress, drawing);
      return { x, y };
    },
    disc(x, y, radius, colour) {
      pen.save();
      disc(pen, x, y, radius, colour);
      pen.restore();
    },
    label(text, x, y, size, colour) {
      pen.save();
      pen.translate(x, y);
      pen.scale(size / FONT_PIXELS, (size / FONT_PIXELS) * camera.down);
      caption(pen, text, 0, 0, FONT_PIXELS, colour);
      pen.restore();
    },
  };
}
