import assert from "node:assert/strict";
import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { picture, Site, scratchFolder, shows, skipIfSlow, terrarium } from "./harness";

test("a traced ant shows its state, instruction and line of source", {
  skip: skipIfSlow,
}, async (context) => {
  const folder = scratchFolder();
  writeFileSync(join(folder, "spin.macro"), "start = /4 look.\nlook = ?<3m [>].\n");
  terrarium(
    "run",
    "ants",
    "-p",
    join(folder, "spin.macro"),
    "--trace",
    "--rounds",
    "9",
    "-o",
    join(folder, "a.replay.zst"),
  );
  const site = await Site.serve(folder);
  context.after(() => site.close().then(() => rmSync(folder, { recursive: true })));

  const page = await site.open("/?replay=a.replay.zst&tick=7");
  await shows(page, 7);
  await page.getByLabel("Kind of entity").selectOption("ant");
  await page.getByText("1: sense left ahead marker 3 → 0, or else 2").waitFor();
  assert.equal(await page.locator(".source").textContent(), "line 2 look = ?<3m [>].");

  const marked = await picture(page);
  await page.getByLabel("Markers").selectOption("3");
  assert.notEqual(await picture(page), marked);
});
