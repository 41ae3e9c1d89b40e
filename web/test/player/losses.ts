import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import type { Page } from "playwright-core";
import { Site, shows, staticHost } from "../harness";
import type { Fixtures } from "./fixtures";

const STUCK = `import terrarium.games.lunch.*;
public class Stuck implements LunchPlayer {
  public LunchAction act(LunchView view) {
    if (view.tick() == 2) throw new IllegalStateException("no plan yet");
    while (view.tick() == 6) java.util.concurrent.locks.LockSupport.parkNanos(9000000);
    return null;
  }
}`;

const stateOf = (page: Page) =>
  page.locator("terrarium-replay").evaluate(({ live, version, tick }) => ({ live, version, tick }));
const slider = (page: Page) => page.getByLabel("Tick", { exact: true });

export function losses(fixtures: Fixtures): void {
  async function openLarge(name: string): Promise<Page> {
    const page = await fixtures.open(name, 5);
    await page.getByText("101,550 lines").waitFor();
    return page;
  }

  test("a small file that is replaced is noticed at the next seek, and the new one can be loaded", async () => {
    fixtures.write("again", fixtures.read("lunch"));
    const page = await fixtures.open("again", 5);
    const old = await stateOf(page);
    await page.locator("terrarium-replay").evaluate((viewer) => {
      viewer.addEventListener("statechange", () => {
        window.announced = viewer.version;
      });
    });
    fixtures.write("again", fixtures.read("agentworld"));
    await slider(page).fill("100");
    await page.getByText("This file has been replaced").waitFor();
    assert.equal((await stateOf(page)).version, old.version);
    await page.getByRole("button", { name: "Load the new one" }).click();
    await page.locator("output", { hasText: "100 / 200" }).waitFor();
    const tag = (await fetch(`${fixtures.site.url}replays/again.replay.zst`)).headers.get("ETag");
    assert.notEqual(tag, old.version);
    assert.equal(await page.evaluate(() => window.announced), tag);
  });

  test("a large file that is replaced is never mixed with the new one, nor called cut", async () => {
    fixtures.write("twice", fixtures.read("large"));
    const page = await openLarge("twice");
    fixtures.write("twice", fixtures.read("chatty"));
    await slider(page).fill("2000");
    await page.getByText("This file has been replaced").waitFor();
    await shows(page, 5);
    assert.equal(await page.getByText(/cut short|missing/).count(), 0);
  });

  test("a file that is replaced on a host with no ETag is noticed too", async (context) => {
    const { page, folder, site } = fixtures;
    const host = await staticHost(folder);
    context.after(host.close);
    fixtures.write("hosted", fixtures.read("lunch"));
    writeFileSync(join(folder, "terrarium.js"), await (await fetch(`${site.url}terrarium.js`)).text());
    writeFileSync(
      join(folder, "index.html"),
      '<!doctype html><meta charset="utf-8"><script src="terrarium.js"></script><terrarium-replay src="hosted.replay.zst"></terrarium-replay>',
    );
    await page.goto(host.url);
    await shows(page, 0);
    fixtures.write("hosted", fixtures.read("agentworld"));
    await slider(page).fill("100");
    await page.getByText("This file has been replaced").waitFor();
  });

  test("a seek while the server restarts leaves the picture, and a retry finishes it", async () => {
    const page = await openLarge("large");
    await fixtures.site.interrupt();
    await slider(page).fill("2000");
    await page.getByText("could not be fetched").waitFor();
    await shows(page, 5);
    assert.equal(await slider(page).inputValue(), "5");
    await fixtures.site.resume();
    await page.getByRole("button", { name: "Try again" }).click();
    await shows(page, 2000);
    assert.equal(await page.getByText(/could not be fetched|replaced/).count(), 0);
  });

  test("a live match that is stopped with Ctrl-C keeps what was played", async (context) => {
    const player = join(fixtures.folder, "Stuck.java");
    writeFileSync(player, STUCK);
    const live = await Site.start(
      "run",
      "lunch",
      "-p",
      player,
      "--no-timeout",
      "-o",
      fixtures.path("live"),
      "--view",
    );
    context.after(() => live.close());
    const page = await live.open(live.url);
    await shows(page, 5);
    await page.locator(".mark.fault").waitFor();
    assert.deepEqual(await stateOf(page), { live: true, version: "", tick: 5 });
    await live.interrupt();
    await page.getByText("What was played, up to tick 5, stays here.").waitFor();
    assert.equal((await stateOf(page)).live, false);
    await page.keyboard.press("Shift+X");
    await shows(page, 2);
  });
}
