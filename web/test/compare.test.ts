import assert from "node:assert/strict";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { after, before, describe, test } from "node:test";

import { Site, scratchFolder, shows, skipIfSlow, terrarium } from "./harness";

describe("two replays side by side", { skip: skipIfSlow }, () => {
  const folder = scratchFolder();
  const file = (name: string) => join(folder, `${name}.replay.zst`);
  const pair = "?replay=a.replay.zst&compare=b.replay.zst";
  let site: Site;

  before(async () => {
    terrarium("run", "lunch", "-T", "100", "-p", "cautious", "-s", "3", "-o", file("a"));
    terrarium("fork", file("a"), "--at", "12", "--seat", "2=idle", "-o", file("b"));
    terrarium("run", "lunch", "-T", "20", "-p", "random", "-s", "3", "-o", file("short"));
    site = await Site.serve(folder);
  });

  after(async () => {
    await site.close();
    rmSync(folder, { recursive: true });
  });

  test("zooming, panning and selecting on one side do the same on the other", async () => {
    const page = await site.open(`${pair}&tick=10`);
    await page.getByText("Nothing differs at this tick").waitFor();
    await page
      .locator("terrarium-stage")
      .nth(1)
      .hover({ position: { x: 200, y: 100 } });
    await page.mouse.wheel(0, -400);
    await page.getByRole("button", { name: "Zoom in" }).first().click();
    for (const key of ["d", "n", "n"]) await page.keyboard.press(key);
    await page.getByText("In both, person 1 is the same").waitFor();
    const cameras = await page
      .locator("terrarium-stage")
      .evaluateAll((both) => both.map(({ camera, selection }) => [camera.zoom, camera.centre, selection]));
    assert.ok(cameras[0][0] > 4);
    assert.deepEqual(cameras[0], cameras[1]);
  });

  test("the entities and fields that differ are those that show gives", async () => {
    const [a, b] = ["a", "b"].map(
      (name) => JSON.parse(terrarium("show", file(name), "--tick", "40", "--json")).entities.person[2],
    );
    const page = await site.open(`${pair}&tick=40`);
    await shows(page, 40);
    const panel = page.getByRole("region", { name: "Differences" });
    await panel.getByRole("button", { name: "person 2" }).click();
    assert.deepEqual(await panel.locator("[data-field=x] mark").allTextContents(), [`${a.x} m`, `${b.x} m`]);
    assert.deepEqual(
      await panel.locator("[data-field]").evaluateAll((all) => all.map((span) => span.dataset.field)),
      Object.keys(a).filter((key) => a[key] !== b[key]),
    );
  });

  test("past the end of one, nothing is compared", async () => {
    const page = await site.open("?replay=a.replay.zst&compare=short.replay.zst&tick=40");
    await page.getByText("The first stands at tick 40 and the second at 20").waitFor();
  });
});
