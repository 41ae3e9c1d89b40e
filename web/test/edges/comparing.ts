import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "playwright-core";
import { shows, terrarium } from "../harness";
import { assertAccessible } from "../player/accessibility";
import { BOTH_WIDTHS, type Fixture, press } from "./fixture";

const STUMBLER = `import terrarium.games.lunch.*;
public class Stumbler implements LunchPlayer {
  public LunchAction act(LunchView view) {
    if (view.tick() == 5) throw new IllegalStateException();
    return LunchAction.WAIT;
  }
}`;

/** For each picture, whether it has the colour of the rings. */
const ringed = (page: Page) =>
  page.locator("terrarium-stage canvas").evaluateAll(async (both) => {
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    return both.map((canvas) =>
      new Uint32Array(
        canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.buffer,
      ).includes(0xff1ac2ff),
    );
  });

export function comparing(fixture: Fixture): void {
  fixture.test("matches that differ only by a fault are not the same", async (page) => {
    const player = join(fixture.folder, "Stumbler.java");
    writeFileSync(player, STUMBLER);
    const files = ["idle", player].map((who, i) => {
      const file = join(fixture.folder, `${i}.replay.zst`);
      terrarium("run", "lunch", "-T", "9", "-s", "1", "-p", who, "-o", file);
      return file;
    });
    await page.goto(fixture.site.url);
    await page.getByLabel("Open a file").setInputFiles(files);
    await page.getByText("They first differ at tick 5, in their events.").waitFor();
    await page.getByRole("button", { name: "Go to the first difference" }).press("Enter");
    await page.getByText("Only the events differ at this tick.").waitFor();
  });

  fixture.test(
    "two opened files have their first difference, which pauses and is ringed",
    async (page) => {
      const served = await (
        await fetch(`${fixture.site.url}api/diff?replay=careless.replay.zst&compare=fork.replay.zst`)
      ).json();
      await page.goto(fixture.site.url);
      await page.getByLabel("Open a file").setInputFiles([fixture.path("careless"), fixture.path("fork")]);
      await page.getByText(`They first differ at tick ${served.tick}, in `).waitFor();
      assert.deepEqual(await ringed(page), [false, false]);
      await press(page, "Space");
      await page.getByRole("button", { name: "Go to the first difference" }).press("Enter");
      await shows(page, served.tick);
      await page.getByRole("button", { name: "Play", exact: true }).waitFor();
      await page.getByLabel("Tick", { exact: true }).fill("60");
      await shows(page, 60);
      assert.deepEqual(await ringed(page), [true, true]);
    },
    BOTH_WIDTHS,
  );

  fixture.test(
    "on a phone the finding, the scores and the fields are in sight",
    async (page) => {
      await fixture.open(page, "careless", 60, "&compare=fork.replay.zst&select=person:2");
      const finding = page.getByRole("status").filter({ hasText: /^tick \d+/ });
      assert.equal(await finding.evaluate((text) => text.scrollWidth - text.clientWidth), 0);
      const { scores } = JSON.parse(terrarium("show", fixture.path("fork"), "--tick", "60", "--json"));
      assert.equal(await page.getByTitle("Scores").nth(1).textContent(), scores.join(" : "));
      assert.ok(await page.getByTitle("Scores").nth(1).isVisible());
      const [field, panel] = [
        await page.locator(".differences [data-field=x]").boundingBox(),
        await page.locator(".differences").boundingBox(),
      ];
      assert.ok(field.y + field.height <= panel.y + panel.height);
      await assertAccessible(page);
    },
    [390],
  );
}
