import assert from "node:assert/strict";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { before } from "node:test";
import { pathToFileURL } from "node:url";
import { saved, terrarium } from "../harness";
import { assertAccessible } from "../player/accessibility";
import { BOTH_WIDTHS, type Fixture } from "./fixture";

const LONG = "the-group-with-a-very-long-name";

export function library(fixture: Fixture): void {
  let matches = [];

  before(async () => {
    const play = (name: string, plan: string) => {
      writeFileSync(join(fixture.folder, `${name}.yaml`), plan);
      terrarium("tournament", join(fixture.folder, `${name}.yaml`), "-o", join(fixture.served, name));
    };
    play(
      "cup",
      "{game: slather, lineups: round-robin, players: [red-1=random, red-2=spreader, red=champion], params: {max-turns: 500}, seeds: 1..2}",
    );
    play(
      "grid",
      `{game: lunch, lineups: self-play, players: [${LONG}-1=cautious, ${LONG}-2=random], params: {time: 200, steal-first: [false, true]}, seeds: 1..1}`,
    );
    ({ matches } = await (await fetch(`${fixture.site.url}api/library`)).json());
  });

  fixture.test(
    "the search finds whole names, results and the start of a row's name",
    async (page) => {
      const cup = matches.filter(({ tournament }) => tournament === "cup");
      const of = (name: string) => cup.filter(({ seats }) => seats.includes(name));
      const lost = of("red-1").filter(
        ({ seats, scores }) => scores[seats.indexOf("red-1")] < Math.max(...scores),
      );
      assert.ok(lost.length > 0 && of("red-1").length < cup.length);
      await page.goto(fixture.site.url);
      for (const [search, count] of [
        ["red-1", of("red-1").length],
        ["RED", of("red").length],
        ["red-1 lost", lost.length],
        [`${cup[0].replay.split("/").at(-1).slice(0, 8)}…`, 1],
        ["grid steal-first off", 2],
      ]) {
        await page.getByLabel("Search").fill(search);
        assert.equal(await page.getByRole("status").textContent(), `${count} of ${matches.length}`, search);
      }
      await assertAccessible(page);
    },
    BOTH_WIDTHS,
  );

  fixture.test("a parameter at a default that no file states is shown, filtered and listed", async (page) => {
    await page.goto(`${fixture.site.url}?in=grid`);
    await page.getByLabel("steal-first").selectOption("false");
    assert.equal(await page.getByRole("cell", { name: /steal-first off/ }).count(), 2);
    await page.goto(`${fixture.site.url}?tournament=grid`);
    await page.getByRole("button", { name: `${LONG}-1, steal-first off` }).press("Enter");
    await page.getByText(/ in 1 game\./).waitFor();
  });

  fixture.test(
    "saved pictures have whole names, and the heat map is one of them",
    async (page) => {
      await page.goto(`${fixture.site.url}?tournament=grid`);
      for (const button of [
        page.getByRole("region", { name: "Pairs" }).getByRole("button", { name: "Save SVG" }),
        page.getByLabel("Save the heat map as SVG"),
      ]) {
        const svg = readFileSync(await saved(page, fixture.folder, () => button.press("Enter")), "utf8");
        for (const name of [`>${LONG}-1<`, `>${LONG}-2<`]) assert.ok(svg.includes(name), name);
      }
      await assertAccessible(page);
    },
    BOTH_WIDTHS,
  );

  fixture.test("a ticked file that is deleted is no longer offered", async (page) => {
    fixture.write("doomed", fixture.read("fork"));
    await page.goto(fixture.site.url);
    for (const name of ["doomed", "fork"]) await page.getByLabel(`Compare ${name}.replay.zst`).check();
    await page.getByText("Compare the two").waitFor();
    rmSync(fixture.path("doomed"));
    await page.getByText("Tick two to compare them").waitFor();
  });

  fixture.test("a site that is opened as a file says how to serve it", async (page) => {
    terrarium("export", join(fixture.served, "grid"), "--format", "html", "-o", join(fixture.folder, "site"));
    await page.goto(pathToFileURL(join(fixture.folder, "site/index.html")).href);
    await page.getByText("python3 -m http.server").waitFor();
  });
}
