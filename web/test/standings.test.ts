import assert from "node:assert/strict";
import { mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Site, scratchFolder, skipIfSlow, terrarium } from "./harness";

test("the standings say what they leave out and cannot tell", { skip: skipIfSlow }, async (t) => {
  const folder = scratchFolder();
  const cup = join(folder, "cup");
  mkdirSync(join(folder, "late"));
  writeFileSync(
    join(folder, "late", "Player.java"),
    "public class Player implements terrarium.games.lunch.LunchPlayer { oops }",
  );
  writeFileSync(
    join(folder, "t.yaml"),
    "{game: lunch, players: [late, cautious, random, idle], params: {time: 200, family: 2}, seeds: 1..4}",
  );
  terrarium("tournament", join(folder, "t.yaml"), "-o", cup, "--skip-broken", "--with", "idle", "-j", "1");
  const damaged = readdirSync(join(cup, "matches"), { recursive: true, encoding: "utf8" }).find((name) =>
    name.endsWith(".replay.zst"),
  );
  writeFileSync(join(cup, "matches", damaged), "not a replay");
  const site = await Site.serve(cup);
  t.after(async () => {
    await site.close();
    rmSync(folder, { recursive: true });
  });

  const { cautions, skipped, unusable } = JSON.parse(terrarium("standings", cup, "--json"));
  const page = await site.open("/?tournament=");
  const listed = (name: RegExp) => page.getByRole("region", { name }).getByRole("listitem").textContent();
  assert.equal(await listed(/^Skipped/), `late: ${skipped[0].reason}`);
  assert.equal(await listed(/^Not counted/), `${unusable[0].file}: ${unusable[0].problem}`);
  assert.deepEqual(await page.getByRole("note").allTextContents(), cautions);
  assert.match(await page.locator(".ranking tr", { hasText: "idle" }).textContent(), /inseparable/);
});
