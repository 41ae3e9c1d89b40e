import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { test } from "node:test";
import { Replay } from "../src/format/replay";
import { memorySource } from "../src/format/source";
import { goldenReplays } from "./harness";
import { stateOf } from "./state";

const CLEAR_ERROR = /not a Terrarium replay|Upgrade|header is cut or damaged|No tick can be read/;
const TRIES = 24;

for (const file of goldenReplays()) {
  test(`${basename(file)}, cut or with a bit flipped, gives right ticks or a clear error`, async () => {
    const whole = readFileSync(file);
    const sound = await Replay.open(memorySource(whole));
    let compared = 0;
    for (let attempt = 1; attempt <= TRIES; attempt++) {
      const place = Math.floor(((attempt * 0.618034) % 1) * whole.length);
      const flipped = Uint8Array.from(whole);
      flipped[place] ^= 1 << (attempt % 8);
      for (const bytes of [whole.subarray(0, place), flipped]) {
        // A source that is not in memory makes the reader try the seek table's hints first.
        const source = { ...memorySource(bytes), inMemory: attempt % 2 === 0 };
        const wanted = Math.floor((place / whole.length) * sound.lastTick);
        const damaged = await Replay.open(source)
          .then((replay) => replay.seek(wanted).then(() => replay))
          .catch((error) => assert.match(error.message, CLEAR_ERROR));
        if (!damaged) continue;
        await sound.seek(damaged.world.tick);
        assert.deepEqual(stateOf(damaged.world), stateOf(sound.world));
        if (damaged.world.tick !== wanted) assert.match(damaged.file.damage, /missing/);
        compared++;
      }
    }
    assert.ok(compared > 0);
  });
}
