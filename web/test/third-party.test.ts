import assert from "node:assert/strict";
import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { picture, Site, scratchFolder, shows, skip, terrarium } from "./harness";

const GAME = ["--game-path", "../samples/coins/target/coins.jar"];

test("a game in a jar of its own records, verifies, holds a tournament and shows in the viewer", {
  skip,
}, async (context) => {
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

  const site = await Site.start("view", folder, ...GAME);
  context.after(() => site.close());
  const page = await site.open("/?replay=a.replay.zst&tick=0&select=coin:0");
  await shows(page, 0);
  const first = await picture(page);
  await page
    .getByRole("button", { name: /^\d+ Runner 0 took the coin/ })
    .last()
    .click();
  await page.locator(".events").getByText("Runner 0 took the coin").waitFor();
  assert.notEqual(await picture(page), first);
});
