import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { create } from "@bufbuild/protobuf";
import { Replay } from "../src/format/replay";
import { memorySource } from "../src/format/source";
import { drawingFor } from "../src/games";
import { EventSchema } from "../src/generated/replay_pb";
import { requestOf } from "../src/ui/actions";
import { forge } from "./forge";

const golden = (game: string) => readFileSync(`../samples/golden/${game}.replay.zst`);

async function open(bytes: Uint8Array) {
  const replay = await Replay.open(memorySource(bytes));
  await replay.seek(1);
  const drawing = drawingFor(replay);
  return { replay, request: (kind: string, id: number) => requestOf(replay, drawing, { kind, id }) };
}

for (const [game, actor] of Object.entries({
  lunch: "person",
  agentworld: "agent",
  slather: "cell",
  garden: "plant",
  ants: "",
})) {
  test(`in ${game}, ${actor ? `only the ${actor}` : "no entity"} has actions of its own`, async () => {
    const { replay, request } = await open(golden(game));
    for (const { kind } of replay.world.entities)
      assert.deepEqual(request(kind.name, 0)?.actions, kind.name === actor ? [0] : undefined, kind.name);
  });
}

test("a refusal that Slather only counts is told for the seat's cells that did not move", async () => {
  const { replay, request } = await open(golden("slather"));
  const { world } = replay;
  const refusal = () => world.events.find(({ kind }) => kind.name === "refused");
  while (!refusal() && world.tick < replay.lastTick) await replay.seek(world.tick + 1);
  const cells = world.table("cell");
  const told = cells.ids().filter((id) => request("cell", id).seatRefusals.includes(refusal()));
  assert.ok(told.length >= refusal().values.count);
  for (const id of told)
    assert.deepEqual([cells.value("moved", id), cells.value("species", id)], [false, refusal().values.seat]);
});

test("a plant's placement is counted past those that were refused, which its seat lists", async () => {
  const { request } = await open(
    forge(golden("garden"), (parts) => {
      const { ticks } = parts.find(({ tick }) => tick === 0).message.chunks[0];
      ticks[1].events.push(create(EventSchema, { kind: 1, values: [0, 2, 3, 1] }));
    }),
  );
  assert.deepEqual(
    [1, 2].map((id) => request("plant", id).actions),
    [[1], [3]],
  );
  assert.deepEqual(
    request("seat", 0).refusals.map(({ values }) => [values.action, values.reason]),
    [[2, "too_close"]],
  );
});
