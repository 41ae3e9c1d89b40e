import assert from "node:assert/strict";
import { test } from "node:test";
import type { Page } from "playwright-core";
import { shows } from "../harness";
import type { Fixtures } from "./fixtures";

const log = (page: Page) => page.getByRole("listbox", { name: "Log", exact: true });

/** The lines that can be seen without scrolling. */
export const linesInView = (page: Page) =>
  log(page).evaluate(async (list) => {
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    const { top, bottom } = list.getBoundingClientRect();
    const isSeen = (box: DOMRect) => box.top >= top - 1 && box.bottom <= Math.min(bottom, innerHeight) + 1;
    return [...list.querySelectorAll(".text")]
      .filter((line) => isSeen(line.getBoundingClientRect()))
      .map((line) => `${line.closest(".continues") ? "" : "\n"}${line.textContent}`)
      .join("")
      .slice(1);
  });

export const focusedName = (page: Page) =>
  page.evaluate(() => {
    let focused = document.activeElement;
    while (focused.shadowRoot?.activeElement) focused = focused.shadowRoot.activeElement;
    return focused.ariaLabel ?? (focused.matches("button") ? focused.textContent : focused.localName);
  });

export function debugging(fixtures: Fixtures): void {
  test("the log of 100,000 lines follows the playhead, scrolls to its end, searches and filters by seat", async () => {
    const page = await fixtures.open("chatty", 500);
    await page.getByText("101,550 lines").waitFor();
    assert.match(await linesInView(page), /tick 500 seat 3 option 11;\ntick 501 seat 0 option 0;/);
    await page.keyboard.press("ArrowRight");
    assert.match(await linesInView(page), /tick 501 seat 3 option 11;/);

    await log(page).press("End");
    await page.getByText("tick 2100 seat 3 option 11;").waitFor();
    await shows(page, 501);
    assert.ok((await log(page).locator(".row").count()) < 100);

    await page.keyboard.press("/");
    await page.keyboard.insertText("1777 7;");
    await page.getByText("4 lines").waitFor();
    await page.getByLabel("Log of seat").selectOption("2");
    assert.equal(await linesInView(page), "tick 1777 seat 2 option 7;");
    await log(page).getByRole("option", { name: /^1777/ }).click();
    await shows(page, 1777);

    await page.getByLabel("Search the log").fill("index 1140 ");
    await page.getByLabel("Log of seat").selectOption("");
    await page.getByLabel("Only faults").check();
    assert.match(
      await linesInView(page),
      /^Seat 1 had a fault: exception\n.*Index 1140 out(.*\n)+.*Chatty.java:2\)$/,
    );
  });

  for (const [width, height] of [
    [1280, 800],
    [375, 667],
    [667, 375],
  ]) {
    test(`a jump to a fault has its trace and the log before it in view, at ${width} by ${height}`, async (context) => {
      await fixtures.page.setViewportSize({ width, height });
      context.after(() => fixtures.page.setViewportSize({ width: 1280, height: 800 }));
      const page = await fixtures.open("chatty", 0);
      await page.getByText("101,550 lines").waitFor();
      await page.keyboard.press("/");
      await page.keyboard.insertText("nothing like it");
      await page.getByRole("button", { name: /^Log/ }).click();
      const { height: room } = await page.locator("terrarium-side-panel").boundingBox();
      assert.ok(room > 150, `the side panel is ${room} pixels high`);
      await page.getByRole("option", { name: /^1000 Seat 1 had a fault/ }).click();
      await shows(page, 1000);
      await page.keyboard.press("x");
      await shows(page, 1001);
      assert.match(
        await linesInView(page),
        /seat 1 option 11;\nSeat 1 had a fault.*\n.*Index 1001 out.*\n\s+at Chatty.choose\(Chatty.java:12\)/,
      );
    });
  }

  test("the inspector tells of a fault in the entity's own seat, and in no other", async () => {
    const faults = async (entity: string) =>
      /had a fault/.test(
        await (await fixtures.open("chatty", 1001, entity)).locator(".request").textContent(),
      );
    assert.deepEqual([await faults("person:1"), await faults("person:2")], [true, false]);
  });

  test("the keys find a refusal, and the inspector tells what was asked for and why it was refused", async () => {
    const page = await fixtures.open("chatty", 0, "person:2");
    await page.keyboard.press("e");
    await shows(page, 20);
    assert.match(
      await page.locator(".request").textContent(),
      /^\s*Asked for: eat\s+Refused: hands empty\s*$/,
    );
    await page.getByLabel("Id", { exact: true }).fill("3");
    assert.match(
      await page.locator(".request").textContent(),
      /^\s*Asked for: move · x\s30\sm · y\s40\sm\s*$/,
    );
    await page.getByLabel("Kind of entity").selectOption("monkey");
    assert.equal(await page.locator(".request").count(), 0);

    await page.locator("terrarium-replay").evaluate((viewer) => viewer.seek(999).then(() => viewer.focus()));
    await page.keyboard.press("Shift+E");
    await shows(page, 20);
    await page.keyboard.press("]");
    await shows(page, 1000);
    await page.getByRole("button", { name: "List every event" }).click();
    await page.getByRole("option", { name: /^20 Seat 2 had 1 refused/ }).click();
    await page.getByText("Refused: hands empty", { exact: true }).waitFor();
  });

  test("a field is charted through the match, and a click on the chart goes to its tick", async () => {
    const page = await fixtures.open("lunch", 333, "monkey:3");
    await page.getByLabel("Chart y", { exact: true }).click();
    const chart = page.locator("terrarium-inspector terrarium-chart");
    const { ticks, lines } = await chart.evaluate(({ data }) => data);
    assert.equal(ticks.length, 701);
    assert.equal(`${lines[0].values[333]} m`, await page.locator("[data-field=y] dd").textContent());
    await chart.locator(".u-over").click();
    await page.locator("output", { hasText: /^3[45]\d \// }).waitFor();
    await page.getByLabel("Kind of entity").selectOption("person");
    await page.getByLabel("Chart activity").click();
    await page.getByRole("img", { name: "Chart of activity of person 0" }).waitFor();
    assert.ok((await chart.evaluate(({ data }) => data.labels)).includes("taking out"));
  });

  test("the focus stays in the event list and the inspector as ticks pass", async () => {
    const page = await fixtures.open("lunch", 0, "monkey:0");
    const seek = (tick: number) =>
      page.locator("terrarium-replay").evaluate((viewer, to) => viewer.seek(to), tick);
    await page.getByRole("img", { name: /^person 0: / }).waitFor();
    const events = page.getByRole("listbox", { name: "Events" });
    const text = await events.getByRole("option").nth(2).textContent();
    for (const key of ["ArrowDown", "ArrowDown", "ArrowDown", "Enter"]) await events.press(key);
    await shows(page, Number.parseInt(text, 10));
    await seek(600);
    assert.equal(await focusedName(page), "Events");
    assert.equal(await events.getByRole("option", { selected: true }).textContent(), text);

    const target = page.locator("[data-field=target] dd button");
    await target.focus();
    const seen = new Set<string>();
    for (let tick = 0; tick <= 700; tick += 70) {
      await seek(tick);
      assert.equal(await focusedName(page), await target.textContent());
      seen.add(await target.textContent());
    }
    assert.ok(seen.has("none") && seen.size > 1, [...seen].join());
  });

  test("Garden's values are rounded", async () => {
    const page = await fixtures.open("garden", 100, "plant:102");
    const values = await page
      .locator("[data-field] dd")
      .evaluateAll((all) => all.map(({ title, textContent }) => [title, textContent]));
    assert.ok(values.some(([exact]) => /\.\d{9}/.test(exact)));
    for (const [, shown] of values) assert.doesNotMatch(shown, /\.\d{5}/);
  });
}
