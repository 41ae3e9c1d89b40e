import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import type { Page } from "playwright-core";
import { staticHost } from "../harness";
import { CAUSE, counts, type Fixture, lines, linkedReplays } from "./fixture";

/** Drops files of the disk, as a file manager does. */
async function drop(page: Page, ...files: string[]): Promise<void> {
  const browser = await page.context().newCDPSession(page);
  for (const type of ["dragEnter", "dragOver", "drop"] as const)
    await browser.send("Input.dispatchDragEvent", {
      type,
      x: 600,
      y: 30,
      data: { items: [], files, dragOperationsMask: 1 },
    });
}

export function libraryTests(fixture: Fixture): void {
  test("the search matches whole words, and a parameter's name with a value means that parameter", async () => {
    const page = await fixture.open("/?game=slather&in=cup");
    for (const [search, found] of Object.entries({
      al: 72,
      "cells 3": 54,
      "seed 3": 12,
      "AL seed=3 cells 6": 4,
      "cells 9": 0,
      a: 0,
    })) {
      await page.getByLabel("Search").fill(search);
      await counts(page, `${found} of 117`);
    }
  });

  test("filters find a player's lost matches, a score, and faults, and are held in the address", async () => {
    const all = (await fixture.ask("library")).matches.filter(({ game }) => game === "slather");
    const seat = (match, name) => match.seats.indexOf(name);
    const score = (match, name) => match.scores[seat(match, name)];
    const lost = all.filter(
      (match) =>
        match.parameters.cells === "6" &&
        Number(match.seed) >= 2 &&
        score(match, "alice") < score(match, "al"),
    );
    assert.ok(lost.length > 0);
    const page = await fixture.open("/");
    for (const [label, value] of Object.entries({
      Player: "alice",
      "Opponent or partner": "al",
      Result: "lost",
      cells: "6",
    }))
      await page.getByLabel(label, { exact: true }).selectOption(value);
    await page.getByLabel("Seed", { exact: true }).fill("2..");
    await page.waitForURL(/seed=2/);
    await page.reload();
    await counts(page, `${lost.length} of 117`);
    assert.deepEqual(await linkedReplays(page, ".file a"), lost.map(({ replay }) => replay).sort());

    await page.getByRole("button", { name: "Clear the filters" }).click();
    await page.getByLabel("Player", { exact: true }).selectOption("risky");
    await page.getByLabel("Score", { exact: true }).fill("1");
    assert.deepEqual((await lines(page, ".seed")).sort(), ["1", "3", "5"]);
    await page.getByRole("button", { name: "Clear the filters" }).click();
    await page.getByLabel("Faults", { exact: true }).selectOption("0");
    await counts(
      page,
      `${117 - (await fixture.ask("library")).matches.filter(({ faults }) => faults?.some((count) => count > 0)).length} of 117`,
    );
  });

  test("rows say who won where less is better, and why a match failed or broke an invariant", async () => {
    const page = await fixture.open("/?in=open&order=Seed");
    await counts(page, "5 of 117");
    const [first, second, broken, lost] = await lines(page, ".result");
    assert.deepEqual([first, second, lost], ["risky won", "steady won", `Failed: ${CAUSE}`]);
    assert.match(broken, /^Failed: tick 1.*is negative \(invariant whole-strokes\)$/);
    await page.getByRole("button", { name: "Clear the filters" }).click();
    for (const [name, result] of [
      ["eater", /^one team$/],
      ["violation", /^Failed: .*invariant/],
    ] as const) {
      await page.getByLabel("Search").fill(`${name}.replay.zst`);
      assert.match((await lines(page, ".result"))[0], result);
    }
  });

  test("a hand-out says who won, keeps a failure's cause private, and never polls", async (context) => {
    await fixture.terrarium(
      "export",
      fixture.folder,
      "--format",
      "html",
      "--for",
      "risky",
      "-o",
      join(fixture.root, "site"),
      ...fixture.game,
    );
    const host = await staticHost(join(fixture.root, "site"));
    context.after(host.close);
    const page = await fixture.open("about:blank");
    const requests: string[] = [];
    page.on("request", (request) => requests.push(request.url()));
    await page.clock.install();
    await page.goto(`${host.url}?order=Seed`);
    await counts(page, "5 of 5");
    const results = await lines(page, ".result");
    assert.deepEqual(
      [results[0], results[3]],
      ["risky won", "Failed: The match was lost; its cause is private."],
    );
    await page.clock.runFor(60_000);
    await page.getByRole("link", { name: "Standings of open" }).click();
    await page.getByRole("region", { name: "Failed matches" }).getByText("its cause is private").waitFor();
    await page.clock.runFor(60_000);
    await page.getByRole("button", { name: /^risky, all matches/ }).click();
    await page.getByRole("region", { name: "Best first" }).waitFor();
    assert.equal(requests.filter((url) => /library|summary/.test(url)).length, 2);
    assert.equal(await page.getByText("iron").count(), 0);
  });

  test("Back, and All replays, return to the same search and the same place", async () => {
    const page = await fixture.open("/");
    await page.getByLabel("Search").fill("slather");
    await page.getByRole("button", { name: "Show more" }).click();
    const row = page.locator(".file a").nth(104);
    await row.scrollIntoViewIfNeeded();
    const top = await page.evaluate(() => scrollY);
    for (const leave of [
      () => page.goBack(),
      () => page.getByRole("link", { name: "All replays" }).click(),
    ]) {
      await row.click();
      await page.locator("terrarium-stage").waitFor();
      await leave();
      await page.waitForFunction((wanted) => scrollY === wanted, top);
      assert.equal(await page.getByLabel("Search").inputValue(), "slather");
    }
  });

  test("a dropped file plays and Back returns, two are compared, and a folder gets a message", async () => {
    const page = await fixture.open("/?search=golf");
    const [eater, fork] = ["eater", "fork"].map((name) => join(fixture.folder, `${name}.replay.zst`));
    await counts(page, "5 of 117");
    await drop(page, eater);
    await page.locator("terrarium-stage").waitFor();
    await page.goBack();
    await counts(page, "5 of 117");
    await drop(page, fixture.folder);
    await page.getByRole("alert").getByText("That is a folder").waitFor();
    await drop(page, eater, fork);
    await page.locator("terrarium-compare terrarium-stage").nth(1).waitFor();
  });

  test("the site works with storage switched off", async () => {
    const page = await fixture.open("about:blank");
    await page.addInitScript(() => {
      const get = () => {
        throw new DOMException("Access is denied", "SecurityError");
      };
      for (const area of ["localStorage", "sessionStorage"]) Object.defineProperty(window, area, { get });
    });
    await page.goto(`${fixture.site.url}?game=lunch`);
    await page.getByRole("button", { name: "Theme" }).click();
    assert.equal(await page.evaluate(() => document.documentElement.style.colorScheme), "dark");
    await page.getByRole("link", { name: "eater.replay.zst" }).click();
    await page.locator("terrarium-stage").waitFor();
  });
}
