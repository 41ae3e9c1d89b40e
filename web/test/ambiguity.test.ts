import assert from "node:assert/strict";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, describe, test } from "node:test";
import { create, type Message } from "@bufbuild/protobuf";
import { NONE } from "../src/format/container";
import { Replay } from "../src/format/replay";
import { memorySource } from "../src/format/source";
import { EventSchema, InputSchema, ReplaySchema } from "../src/generated/replay_pb";
import { forge, type Part } from "./forge";
import { scratchFolder, terrarium } from "./harness";

const [VARINT, DELIMITED, GROUP] = [0, 2, 3];

const header = (parts: Part[]) => parts[0].message.header;
const schema = (parts: Part[]) => header(parts).schema;
const chunk = (parts: Part[]) => parts[1].message.chunks[0];
const summary = (parts: Part[]) => parts.at(-1).message.summary;
const input = (text: string) => create(InputSchema, { parameter: "world", text });

/** Adds a field as raw bytes, whatever the message already holds. */
function append(message: Message, no: number, wireType: number, ...data: number[]): void {
  message.$unknown = [{ no, wireType, data: Uint8Array.from(data) }];
}

function addNotes(parts: Part[], markerSeat: number, seat: number): void {
  const message = create(ReplaySchema, { notes: [{ seat, notes: [{ tick: 1, text: "hello" }] }] });
  parts.splice(2, 0, { tick: 1, seat: markerSeat, message });
}

/** What both readers must say, and the change that makes them say it. */
const REFUSED: [RegExp, (parts: Part[]) => void][] = [
  [
    /parameter time is given twice/,
    (p) => header(p).parameters.push({ ...header(p).parameters[0], value: "9" }),
  ],
  [
    /setting time is given twice/,
    (p) => header(p).seats[0].settings.push(header(p).parameters[0], header(p).parameters[0]),
  ],
  [/input world is given twice/, (p) => header(p).inputs.push(input("a"), input("b"))],
  [/input world has a carriage return/, (p) => header(p).inputs.push(input("a\rb"))],
  [/one kind named person/, (p) => schema(p).kinds.push(schema(p).kinds[2])],
  [/one event named refused/, (p) => schema(p).events.push(schema(p).events[1])],
  [/one field named x in person/, (p) => schema(p).kinds[2].fields.push(schema(p).kinds[2].fields[0])],
  [/one field named \w+ in \w+/, (p) => schema(p).events[2].fields.push(schema(p).events[2].fields[0])],
  [/field, not an exact one, of the chart/, (p) => Object.assign(schema(p).series[0], { field: "luck" })],
  [/kinds action and seat first/, (p) => schema(p).kinds.reverse()],
  [/needs a newer Terrarium/, (p) => Object.assign(header(p).seats[0], { origin: 7 })],
  [/needs a newer Terrarium/, (p) => Object.assign(schema(p).kinds[2].fields[0], { type: 9 })],
  [/it has 0 seats/, (p) => header(p).seats.splice(0)],
  [/summary does not fit its header/, (p) => summary(p).seats.pop()],
  [/Header.seed is given twice/, (p) => append(header(p), 5, VARINT, 8)],
  [/Header.schema is given twice/, (p) => append(header(p), 7, DELIMITED, 0)],
  [/SeatResult.score is given twice/, (p) => append(summary(p).seats[0], 1, VARINT, 100)],
  [/Chunk.keyframe is given twice/, (p) => append(chunk(p), 2, DELIMITED, 0)],
  [/Tick.delta is given twice/, (p) => append(chunk(p).ticks[1], 2, DELIMITED, 0)],
  [/Replay.chunks is given twice/, (p) => p[1].message.chunks.push(chunk(p))],
  [/Summary.unfinished has the wrong wire type/, (p) => append(summary(p), 8, DELIMITED, 1, 0)],
  [/Tick.delta has the wrong wire type/, (p) => append(chunk(p).ticks[0], 2, VARINT, 4)],
  [/Header.rules_version passes the limit/, (p) => Object.assign(header(p), { rulesVersion: 2 ** 31 })],
  [/message.* is malformed/, (p) => append(header(p), 15, GROUP, (15 << 3) | 4)],
  [/UTF-8/i, (p) => append(Object.assign(header(p).seats[0], { name: "" }), 1, DELIMITED, 1, 0xff)],
  [/just what its marker says/, (p) => Object.assign(p[0].message, { summary: summary(p) })],
  [/just what its marker says/, (p) => Object.assign(p[1], { tick: NONE })],
  [/notes name another seat/, (p) => addNotes(p, 0, 1)],
  [/notes name another seat/, (p) => addNotes(p, 9, 9)],
  [/Chunk.keyframe does not belong in a thin file/, (p) => Object.assign(header(p), { thin: true })],
  [/Chunk.state_hash does not belong in a full file/, (p) => Object.assign(chunk(p), { stateHash: 1n })],
  [/both a keyframe and a delta/, (p) => chunk(p).ticks[0].delta.push(1)],
  [
    /faults and other events are mixed/,
    (p) => chunk(p).ticks[1].events.push(create(EventSchema, { values: [0, 0] })),
  ],
  [/chunk is empty/, (p) => chunk(p).ticks.splice(0)],
];

async function readWhole(bytes: Uint8Array, inMemory: boolean): Promise<void> {
  const replay = await Replay.open({ ...memorySource(bytes), inMemory });
  for (let tick = 0; tick <= replay.lastTick; tick++) await replay.seek(tick);
  await replay.file.notes();
}

describe("Java and the browser, given the same files", () => {
  const folder = scratchFolder();
  const file = (name: string | number) => join(folder, `${name}.replay.zst`);
  let javaSays: string[] = [];
  const javaOn = (name: string | number) => javaSays.find((report) => report.includes(file(name))) ?? "";

  before(() => {
    const honest = readFileSync("../samples/golden/lunch.replay.zst");
    for (const [index, [, change]] of REFUSED.entries()) writeFileSync(file(index), forge(honest, change));
    writeFileSync(
      file("newer"),
      forge(honest, (parts) => {
        addNotes(parts, 1, 1);
        for (const message of [header(parts), chunk(parts).ticks[1], summary(parts)])
          append(message, 15, VARINT, 1);
      }),
    );
    assert.throws(
      () => terrarium("verify", folder),
      ({ stdout, stderr }) => {
        javaSays = `${stdout}${stderr}`.split(/\n(?! )/);
        return true;
      },
    );
  });

  after(() => rmSync(folder, { recursive: true }));

  test("both accept fields that they do not know", async () => {
    assert.match(javaOn("newer"), /: ok /);
    await readWhole(readFileSync(file("newer")), true);
  });

  for (const [index, [cause]] of REFUSED.entries()) {
    test(`both refuse file ${index}: ${cause.source}`, async () => {
      assert.match(javaOn(index), cause);
      for (const inMemory of [true, false])
        await assert.rejects(readWhole(readFileSync(file(index)), inMemory), cause);
    });
  }
});
