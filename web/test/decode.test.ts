import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { relative } from "node:path";
import { test } from "node:test";
import { Replay } from "../src/format/replay";
import { memorySource } from "../src/format/source";
import { goldenReplays, replaysIn, skipIfSlow, terrarium } from "./harness";
import { stateOf } from "./state";

for (const file of [...goldenReplays(), ...replaysIn("frozen")]) {
  test(`TypeScript and Java decode ${relative("../samples", file)} to the same states, in order and by seeking`, {
    skip: !goldenReplays().includes(file) && skipIfSlow,
  }, async () => {
    const expected = terrarium("export", file, "--format", "jsonl").trimEnd().split("\n");
    const replay = await Replay.open(memorySource(readFileSync(file)));
    assert.equal(replay.lastTick, expected.length - 1);
    const inOrder = [...expected.keys()];
    for (const tick of [...inOrder, ...inOrder.slice(0, 40).map((i) => (i * 7919) % expected.length)]) {
      await replay.seek(tick);
      assert.deepEqual(stateOf(replay.world), JSON.parse(expected[tick]));
    }
  });
}

test("what is not a replay is refused in words", async () => {
  await assert.rejects(Replay.open(memorySource(new Uint8Array())), /empty/);
  await assert.rejects(Replay.open(memorySource(new Uint8Array(100))), /not a Terrarium replay/);
});
