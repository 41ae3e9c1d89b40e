import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Replay } from "../src/format/replay";
import { memorySource } from "../src/format/source";
import { stateOf } from "./state";

// samples/fuzz names all that it kept. Otherwise these are the files that once broke a reader.
const folder = process.env.TERRARIUM_CORPUS ?? "../samples/src/test/resources/fuzz/container";
const MOST_TICKS = 300;

async function readAll(file: string, states: Map<number, unknown>) {
  const replay = await Replay.open(memorySource(readFileSync(file)));
  await replay.file.notes();
  for (let tick = 0; !replay.header.thin && tick <= Math.min(replay.lastTick, MOST_TICKS); tick++) {
    await replay.seek(tick);
    states.set(replay.world.tick, stateOf(replay.world));
  }
}

for (const name of readdirSync(folder).filter((name) => name.endsWith(".replay.zst"))) {
  test(`${name} gives the states that Java gives, or an error in words`, async () => {
    const file = join(folder, name);
    const states = new Map<number, unknown>();
    await readAll(file, states).catch((error) => {
      const isOurs = error.name === "Error" && /^[A-Z].*\.$/s.test(error.message);
      if (!isOurs) throw error;
    });
    const java = existsSync(`${file}.jsonl`) ? readFileSync(`${file}.jsonl`, "utf8") : "";
    for (const expected of java
      .split("\n")
      .filter(Boolean)
      .map((line) => JSON.parse(line))) {
      if (states.has(expected.tick)) assert.deepEqual(states.get(expected.tick), expected);
    }
  });
}
