import assert from "node:assert/strict";
import { test } from "node:test";
import type { Page } from "playwright-core";
import { shows } from "../harness";
import type { Fixtures } from "./fixtures";

export function component(fixtures: Fixtures): void {
  /** A long page with one replay at its top, as `window.viewer`. */
  async function embed(attributes: string): Promise<Page> {
    const page = await fixtures.open("agentworld", 0);
    await page.evaluate((markup) => {
      document.body.innerHTML = `<div><terrarium-replay ${markup}></terrarium-replay></div><p></p>`;
      document.querySelector("p").style.height = "3000px";
      window.viewer = document.querySelector("terrarium-replay");
    }, attributes);
    return page;
  }

  const zoom = (page: Page) => page.locator("terrarium-stage").evaluate(({ camera }) => camera.zoom);

  test("follow in markup keeps the selection in the middle", async () => {
    const page = await embed('src="replays/lunch.replay.zst" tick="20" selected="person:2" follow');
    await shows(page, 20);
    const [x, y] = await page.locator("terrarium-stage").evaluate(({ camera, replay }) => {
      const people = replay.world.table("person");
      return [
        camera.x(people.number("x", 2)) - camera.width / 2,
        camera.y(people.number("y", 2)) - camera.height / 2,
      ];
    });
    assert.ok((await zoom(page)) > 1 && Math.hypot(x, y) < 1);
  });

  test("seek and play wait for the replay, and another src starts afresh, also after a file", async () => {
    const page = await embed("");
    const steps = await page.evaluate(async () => {
      const loaded = () => new Promise((resolve) => viewer.addEventListener("load", resolve, { once: true }));
      const state = () => [viewer.tick, viewer.lastTick, viewer.playing];
      viewer.src = "replays/lunch.replay.zst";
      await viewer.seek(100);
      const steps = [state()];
      viewer.src = "replays/slather.replay.zst";
      await loaded();
      steps.push(state());
      viewer.file = await (await fetch("replays/agentworld.replay.zst")).blob();
      await loaded();
      steps.push(state());
      viewer.src = "replays/slather.replay.zst";
      viewer.play();
      await loaded();
      return [...steps, state()];
    });
    assert.deepEqual(steps, [
      [100, 700, false],
      [0, 160, false],
      [0, 200, false],
      [0, 160, true],
    ]);
  });

  test("the wheel scrolls the page that embeds it, and zooms with Ctrl, which fires camerachange", async () => {
    const page = await embed('src="replays/lunch.replay.zst"');
    await shows(page, 0);
    await page.mouse.move(400, 300);
    await page.mouse.wheel(0, 100);
    await page.waitForFunction(() => scrollY > 0);
    await page.evaluate(() =>
      addEventListener("camerachange", () => {
        window.hasMoved = true;
      }),
    );
    await page.keyboard.down("Control");
    await page.mouse.wheel(0, -300);
    await page.keyboard.up("Control");
    await page.waitForFunction(() => window.hasMoved);
    assert.ok((await zoom(page)) > 1);
  });

  test("a finger scrolls the page that embeds it, and pans the whole-page viewer", async () => {
    const touch = await fixtures.page.context().newCDPSession(fixtures.page);
    async function swipeUp(): Promise<void> {
      for (const [type, y] of [
        ["touchStart", 400],
        ["touchMove", 360],
        ["touchMove", 320],
        ["touchMove", 280],
      ] as const)
        await touch.send("Input.dispatchTouchEvent", { type, touchPoints: [{ x: 400, y }] });
      await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    }
    await touch.send("Emulation.setTouchEmulationEnabled", { enabled: true });
    const page = await fixtures.open("lunch", 0);
    const stage = page.locator("terrarium-stage");
    await stage.evaluate((element) => element.zoomBy(4));
    const before = await stage.evaluate(({ camera }) => camera.y(0));
    await swipeUp();
    assert.equal(Math.round(before - (await stage.evaluate(({ camera }) => camera.y(0)))), 120);

    await shows(await embed('src="replays/lunch.replay.zst"'), 0);
    await swipeUp();
    await page.waitForFunction(() => scrollY > 0);
    await touch.send("Emulation.setTouchEmulationEnabled", { enabled: false });
  });
}
