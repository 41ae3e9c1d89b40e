import assert from "node:assert/strict";
import { shows } from "../harness";
import { assertAccessible } from "../player/accessibility";
import { focusedName } from "../player/debugging";
import { BOTH_WIDTHS, type Fixture, MESSAGE, press } from "./fixture";

export function reading(fixture: Fixture): void {
  fixture.test(
    "a long message wraps, and its trace unfolds, by keyboard alone",
    async (page) => {
      await fixture.open(page, "careless", 30);
      await page.getByText("164 lines").waitFor();
      await press(page, "x");
      await shows(page, 1);
      await page.getByText("There is no later fault, so this is the first.").waitFor();
      const log = page.getByRole("listbox", { name: "Log" });
      await log.getByText("5 more lines").waitFor();
      assert.ok((await log.locator(".fault .text").allTextContents()).join("").includes(MESSAGE));
      assert.equal(await log.evaluate((list) => list.scrollWidth - list.clientWidth), 0);

      await page.getByLabel("Keep up").press("Tab");
      assert.equal(await focusedName(page), "Log");
      const chosen = log.getByRole("option", { selected: true });
      do await press(page, "ArrowDown");
      while (!(await chosen.textContent()).includes("more lines"));
      await press(page, "Enter");
      await log.getByText("at Careless.act").first().waitFor();
      await assertAccessible(page);
      await press(page, "End", "Enter");
      await shows(page, 39);
      await press(page, "Tab");
      assert.equal(await focusedName(page), "Play backward");
    },
    BOTH_WIDTHS,
  );

  fixture.test("Down in the side panel keeps the speed, and Space after a click plays", async (page) => {
    await fixture.open(page, "careless", 30);
    await page.getByLabel("Trails").press("ArrowDown");
    assert.equal(await page.getByLabel("Speed").inputValue(), "20");
    await page.getByRole("button", { name: /^Tick 1: Seat 1 had a fault/ }).click();
    await shows(page, 1);
    await press(page, "Space");
    await page.getByRole("button", { name: "Pause" }).waitFor();
  });

  fixture.test(
    "a fault among thefts is on top, and wide enough for a finger",
    async (page) => {
      await fixture.open(page, "careless", 0);
      const mark = page.getByRole("button", { name: /^Tick 1: Seat 1 had a fault/ });
      const { width } = await mark.boundingBox();
      assert.ok(width >= 15, `it is ${width} pixels wide`);
      await mark.click({ position: { x: 14, y: 8 } });
      await shows(page, 1);
    },
    [390],
  );

  fixture.test("names on one spot do not print over each other", async (page) => {
    await page.addInitScript(() => {
      const { fillText } = CanvasRenderingContext2D.prototype;
      window.heights = {};
      CanvasRenderingContext2D.prototype.fillText = function (text, x, y) {
        if (text.includes("Careless")) window.heights[text] = y;
        fillText.call(this, text, x, y);
      };
    });
    await fixture.open(page, "careless", 0);
    const heights = Object.values(await page.evaluate(() => window.heights)).sort((a, b) => a - b);
    assert.deepEqual(
      heights.slice(1).map((y, i) => y - heights[i] >= 10),
      [true, true, true],
    );
  });

  fixture.test("an embedding of 400 by 300 is mostly picture, and spills nothing", async (page) => {
    await fixture.open(page, "careless", 0);
    await page.evaluate(() => {
      document.body.innerHTML = ["bare", ""]
        .map((form) => `<terrarium-replay ${form} src="replays/careless.replay.zst"></terrarium-replay>`)
        .join("");
      for (const { style } of document.querySelectorAll("terrarium-replay"))
        Object.assign(style, { width: "400px", height: "300px" });
    });
    for (const viewer of await page.locator("terrarium-replay").all()) {
      const { height } = await viewer.locator("terrarium-stage").boundingBox();
      assert.ok(height >= 160, `the picture is ${height} pixels high`);
      assert.deepEqual(await viewer.evaluate((all) => [all.scrollWidth, all.scrollHeight]), [400, 300]);
    }
  });
}
