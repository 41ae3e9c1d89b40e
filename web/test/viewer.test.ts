import assert from "node:assert/strict";

import { copyFileSync, rmSync, statSync, writeFileSync } from "node:fs";

import { basename, join } from "node:path";
import { after, before, describe, test } from "node:test";

import { goldenReplays, picture, Site, scratchFolder, shows, skip, skipIfSlow, terrarium } from "./harness";

describe("the viewer, in Chromium, from the real server", { skip }, () => {
  const folder = scratchFolder();
  const picnic = join(folder, "picnic.replay.zst");
  const long = join(folder, "long.replay.zst");

  const stateAt = (file: string, tick: number) =>
    JSON.parse(terrarium("show", file, "--tick", `${tick}`, "--json"));
  let site: Site;

  before(async () => {
    terrarium("run", "lunch", "-T", "600", "-p", "cautious,random", "-s", "3", "-o", picnic);
    terrarium("run", "lunch", "-T", "20000", "-m", "200", "-p", "idle", "-s", "3", "-o", long);
    writeFileSync(join(folder, "essay.replay.zst"), "This is not a replay, however long it goes on.");
    for (const file of goldenReplays()) copyFileSync(file, join(folder, basename(file)));
    site = await Site.serve(folder);
  });

  after(async () => {
    await site.close();
    rmSync(folder, { recursive: true });
  });

  test("opens from the list, plays, pauses, and keeps the moment in the address", async () => {
    const problems: string[] = [];
    const page = await site.open("/", problems);
    await page.getByRole("link", { name: "picnic.replay.zst" }).click();
    await page.locator("output", { hasText: /^\d\d \// }).waitFor();
    await page.getByRole("button", { name: "Pause" }).click();
    await page.getByLabel("Tick", { exact: true }).fill("250");
    await page.waitForURL(/tick=250/);
    assert.deepEqual(problems, []);
    await page.close();
  });

  test("steps by button and key, and plays to the end at a chosen speed", async () => {
    const page = await site.open("/?replay=picnic.replay.zst&tick=300");
    await shows(page, 300);
    for (const [key, tick] of [
      ["ArrowRight", 301],
      ["Shift+ArrowLeft", 291],
      ["End", 600],
      ["Home", 0],
    ] as const) {
      await page.keyboard.press(key);
      await shows(page, tick);
    }
    await page.getByRole("button", { name: "Step forward" }).click();
    await shows(page, 1);
    await page.getByLabel("Speed").selectOption("2000");
    await page.getByRole("button", { name: "Play", exact: true }).click();
    await shows(page, 600);
    await page.getByRole("button", { name: "Play", exact: true }).waitFor();
  });

  test("a click on a person inspects them, with the values that show prints", async () => {
    const person = stateAt(picnic, 40).entities.person[0];
    const page = await site.open("/?replay=picnic.replay.zst&tick=40");
    await shows(page, 40);
    const stage = page.locator("terrarium-stage");
    await stage.click({
      position: await stage.evaluate(({ camera }, { x, y }) => ({ x: camera.x(x), y: camera.y(y) }), person),
    });
    assert.equal(await page.locator("[data-field=x] dd").textContent(), `${person.x} m`);
    assert.equal(await page.locator("[data-field=activity] dd").textContent(), "walking");
  });

  test("a theft's mark leads to the theft", async () => {
    const page = await site.open("/?replay=picnic.replay.zst&tick=0");
    const mark = page.locator(".mark").last();
    const [, tick, text] = (await mark.getAttribute("title")).match(/^Tick (\d+): (.* took .*)$/);
    await mark.click();
    await shows(page, Number(tick));
    assert.ok((await page.locator(".events").textContent()).includes(text));
  });

  test("zooms, pans and goes back to the whole field", async () => {
    const page = await site.open("/?replay=picnic.replay.zst&tick=40");
    await shows(page, 40);
    const whole = await picture(page);
    await page.mouse.move(400, 400);
    await page.mouse.wheel(0, -500);
    await page.waitForFunction(
      (stage) => stage.camera.zoom > 1,
      await page.locator("terrarium-stage").elementHandle(),
    );
    const zoomed = await picture(page);
    await page.mouse.down();
    await page.mouse.move(300, 300);
    await page.mouse.up();
    assert.equal(new Set([whole, zoomed, await picture(page)]).size, 3);
    await page.keyboard.press("0");
    assert.equal(await picture(page), whole);
  });

  test("shows a tick of a large file before it has fetched most of it", async () => {
    const page = await site.open("/");

    await page.addInitScript(() => {
      const { getContext } = HTMLCanvasElement.prototype;
      HTMLCanvasElement.prototype.getContext = function (...options) {
        window.firstDrawn ??= performance.now();
        return getContext.apply(this, options);
      };
    });
    await page.goto(`${site.url}?replay=long.replay.zst&tick=17000`);
    await shows(page, 17000);
    await page.getByLabel("Kind of entity").selectOption("monkey");
    assert.equal(
      await page.locator("[data-field=y] dd").textContent(),
      `${stateAt(long, 17000).entities.monkey[0].y} m`,
    );
    const fetched = await page.evaluate(() =>
      performance
        .getEntriesByType("resource")
        .filter(({ name, startTime }) => name.endsWith(".zst") && startTime < window.firstDrawn)
        .reduce((sum, entry) => sum + entry.encodedBodySize, 0),
    );
    assert.ok(fetched > 0 && fetched < statSync(long).size / 2, `fetched ${fetched} bytes`);
  });

  test("draws every game's golden replay, with its charts", { skip: skipIfSlow }, async () => {
    for (const file of goldenReplays()) {
      const problems: string[] = [];
      const page = await site.open(`/?replay=${basename(file)}&tick=0`, problems);
      await shows(page, 0);
      const first = await picture(page);
      await page.keyboard.press("End");
      await shows(page, JSON.parse(terrarium("info", file, "--json")).ticks);
      await page.locator("terrarium-chart canvas").first().waitFor();
      assert.notEqual(await picture(page), first);
      await page.keyboard.press("Home");
      await shows(page, 0);
      assert.deepEqual(problems, []);
    }
  });

  test("says why a file cannot be shown", async () => {
    assert.match(
      await (await site.open("/?replay=essay.replay.zst")).getByRole("alert").textContent(),
      /not a Terrarium replay/,
    );
    assert.match(
      await (await site.open("/?replay=absent.replay.zst")).getByRole("alert").textContent(),
      /no such replay/,
    );
  });
});
