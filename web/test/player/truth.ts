import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { create } from "@bufbuild/protobuf";
import type { Page } from "playwright-core";
import { EventSchema, TimelineEventSchema, ViolationSchema } from "../../src/generated/replay_pb";
import { forge } from "../forge";
import { shows, terrarium } from "../harness";
import { chunkAt, type Fixtures, flipped } from "./fixtures";

const markedTicks = (page: Page) =>
  page
    .locator("terrarium-timeline .mark")
    .evaluateAll((marks) => marks.map(({ title }) => Number(/\d+/.exec(title))));

export function truth(fixtures: Fixtures): void {
  test("strips, charts, marks and trails leave missing ticks out", async () => {
    const inGap = (tick: number) => tick >= 256 && tick <= 511;
    // It has thefts before, in and after the gap.
    terrarium(..."run lunch -T 700 -m 6 -g 2 -p cautious,random -s 1 -o".split(" "), fixtures.path("whole"));
    const whole = await markedTicks(await fixtures.open("whole", 0));
    fixtures.write("gap", flipped(fixtures.read("whole"), 300));
    const page = await fixtures.open("gap", 515, "person:1");
    await page.getByText("Ticks 256 to 511 are missing.").waitFor();

    assert.ok(whole.some(inGap));
    assert.deepEqual(
      await markedTicks(page),
      whole.filter((tick) => !inGap(tick)),
    );
    const strip = await page.locator(".strip").first().getAttribute("style");
    assert.match(strip, /36\.4\d*%, transparent/);
    await page.getByLabel("Chart x", { exact: true }).click();
    await page.getByRole("img", { name: "Chart of x of person 1" }).waitFor();
    for (const { ticks, lines } of await page
      .locator("terrarium-chart")
      .evaluateAll((charts) => charts.map(({ data }) => data)))
      assert.deepEqual(
        lines[0].values.map((value) => value === null),
        ticks.map(inGap),
      );
    assert.deepEqual(
      await page.locator("terrarium-stage").evaluate(({ trails }) => trails.flat().map(({ tick }) => tick)),
      [512, 513, 514, 515],
    );
  });

  test("an ant has no instruction when the round that brought its brain is missing", async () => {
    const brain = join(fixtures.folder, "spin.macro");
    writeFileSync(brain, "start = /4 look.\nlook = ?<3m [>].\n");
    terrarium("run", "ants", "-p", brain, "--trace", "--rounds", "5000", "-o", fixtures.path("traced"));
    fixtures.write("brainless", flipped(fixtures.read("traced"), 1));
    const page = await fixtures.open("brainless", 5000, "ant:0");
    await page.locator(".instruction", { hasText: /^\d: not known/ }).waitFor();
  });

  test("damage far into a large file is told without a seek, and the picture does not wait for the check", async () => {
    const file = flipped(fixtures.read("large"), 1800);
    assert.ok(chunkAt(fixtures.read("large"), 1800).start > 2e6);
    fixtures.write("far", file);
    const { page } = fixtures;
    let release: () => void;
    const released = new Promise<void>((resolve) => {
      release = resolve;
    });
    await page.route("**/replays/far*", async (route) => {
      const [first, last] = route.request().headers().range.match(/\d+/g).map(Number);
      if (last - first > 200_000) await released;
      await route.continue();
    });
    await fixtures.open("far", 5);
    assert.equal(await page.getByText("are missing").count(), 0);
    release();
    await page.getByText("Ticks 1792 to 2047 are missing.").waitFor();
    await page.unrouteAll({ behavior: "wait" });
  });

  test("a cut file has the marks of its intact part, and one cut before any tick says so", async () => {
    const lunch = fixtures.read("lunch");
    const whole = await markedTicks(await fixtures.open("lunch", 0));
    fixtures.write("cut", lunch.subarray(0, chunkAt(lunch, 300).end - 9));
    const page = await fixtures.open("cut", 0);
    await page.locator(".mark").first().waitFor();
    assert.deepEqual(
      await markedTicks(page),
      whole.filter((tick) => tick < 256),
    );

    fixtures.write("stub", lunch.subarray(0, chunkAt(lunch, 0).end - 9));
    await page.goto(`${fixtures.site.url}?replay=stub.replay.zst`);
    assert.equal(
      await page.getByRole("alert").textContent(),
      "No tick can be read. The file is cut short before its first tick.",
    );
  });

  test("an unfinished replay says so in an exported page", async () => {
    const lunch = fixtures.read("lunch");
    fixtures.write("stopped", lunch.subarray(0, chunkAt(lunch, 300).end));
    const exported = join(fixtures.folder, "stopped.html");
    terrarium("export", fixtures.path("stopped"), "--format", "html", "-o", exported);
    await fixtures.page.goto(pathToFileURL(exported).href);
    await fixtures.page.getByText("unfinished: the match went on after tick 511").waitFor();
  });

  test("faults past the hundredth are on the timeline, in the list and under the keys", async () => {
    const page = await fixtures.open("chatty", 1200);
    await page.locator('.mark.fault[title^="Tick 114"]').first().waitFor();
    await page.keyboard.press("Shift+X");
    await shows(page, 1149);
    await page.getByLabel("Filter events").fill("fault");
    await page
      .getByRole("listbox", { name: "Events" })
      .evaluate((list) => list.scrollTo(0, list.scrollHeight));
    await page.getByRole("option", { name: /^1148 Seat 1 had a fault/ }).click();
    await shows(page, 1148);
  });

  test("events past the summary's 2,000 are reachable", async () => {
    fixtures.write(
      "eventful",
      forge(fixtures.read("garden"), (parts) => {
        const kind = parts[0].message.header.schema.events.findIndex(({ name }) => name === "full_grown");
        const grown = (plant: number) => create(EventSchema, { kind, values: [plant] });
        const { ticks } = parts.find(({ tick }) => tick === 0).message.chunks[0];
        ticks[2].events = Array.from({ length: 2000 }, () => grown(0));
        ticks[9].events = [grown(77)];
        parts.at(-1).message.summary.timeline = ticks[2].events.map((event) =>
          create(TimelineEventSchema, { tick: 2, event }),
        );
      }),
    );
    const page = await fixtures.open("eventful", 0);
    await page.getByLabel("Tick 9: Plant 77 is full grown").click();
    await shows(page, 9);
  });

  test("a click on one of several marks that overlap, while playing, pauses at that mark's tick", async () => {
    const page = await fixtures.open("chatty", 0);
    await page.locator('.mark.fault[title^="Tick 114"]').first().waitFor();
    const ticks = await markedTicks(page);
    for (const index of [3, 4]) {
      await page.getByRole("button", { name: "Play", exact: true }).click();
      const sign = await page.locator("terrarium-timeline .sign").nth(index).boundingBox();
      await page.mouse.click(sign.x + sign.width / 2, sign.y + sign.height / 2);
      await page.getByRole("button", { name: "Play", exact: true }).waitFor();
      await shows(page, ticks[index]);
    }
  });

  test("a match that broke an invariant says which, and leads to the tick", async () => {
    const violation = { invariant: "speed", tick: 700, entity: "monkey 3", message: "moved <b>9</b> m" };
    fixtures.write(
      "broken",
      forge(fixtures.read("lunch"), (parts) => {
        parts.at(-1).message.summary.violation = create(ViolationSchema, violation);
      }),
    );
    const page = await fixtures.open("broken", 0);
    await page
      .getByText("The match broke the invariant speed at tick 700: monkey 3 moved <b>9</b> m.")
      .waitFor();
    await page.getByRole("button", { name: "Go there" }).click();
    await shows(page, 700);
    assert.equal((await markedTicks(page)).at(-1), 700);
  });
}
