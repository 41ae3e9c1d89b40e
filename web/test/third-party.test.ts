import assert from "node:assert/strict";
import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { scratchFolder, skipIfSlow, terrarium } from "./harness";

const GAME = ["--game-path", "../samples/coins/target/coins.jar"];

test("a game in a jar of its own records, verifies and holds a tournament", {
  skip: skipIfSlow,
}, (context) => {
  const folder = scratchFolder();
  context.after(() => rmSync(folder, { recursive: true }));
  writeFileSync(
    join(folder, "Still.java"),
    "public class Still implements coins.Runner { public Step act(View view) { return null; } }",
  );
  writeFileSync(join(folder, "t.yaml"), "{game: coins, players: [Still.java, champion], seeds: 1..3}");
  terrarium("run", "coins", "-p", "champion,random", "--thin", "-o", join(folder, "a.replay.zst"), ...GAME);
  assert.match(
    terrarium("tournament", join(folder, "t.yaml"), "-o", join(folder, "cup"), ...GAME),
    /3 of 3 matches.*\n1 +champion/s,
  );
  assert.match(terrarium("verify", folder, ...GAME), /4 of 4 replays verified/);
});
