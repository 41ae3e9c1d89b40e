import assert from "node:assert/strict";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, describe, test } from "node:test";
import { gzipSync } from "node:zlib";
import type { Locator, Page } from "playwright-core";
import { Site, scratchFolder, shows, skipIfSlow, staticHost, terrarium } from "./harness";

const TITLES = [
  "Score against monkeys",
  "Who does well beside whom",
  "Who is ahead of whom",
  "Matches worth watching",
  "Faults by player and cause",
  "Where: monkey theft",
  "When: monkey theft",
  "Where each person spends its time",
];

const figure = (page: Page, title: string) =>
  page.locator("figure", { has: page.getByRole("group", { name: title }) });

/** Chooses a picture's last shape, which nothing covers, and gives the links that this lists. */
async function choose(picture: Locator): Promise<Locator> {
  await picture.locator('svg [role="button"]').last().click();
  await picture.getByRole("region", { name: "Chosen matches" }).waitFor();
  return picture.getByRole("link");
}

const addressesOf = async (links: Locator) =>
  (await links.evaluateAll((all) => all.map((link) => link.search))).map(
    (query) => new URLSearchParams(query),
  );

async function saved(picture: Locator, format: string): Promise<{ name: string; bytes: Buffer }> {
  const [download] = await Promise.all([
    picture.page().waitForEvent("download"),
    picture.getByRole("button", { name: `Save ${format}` }).click(),
  ]);
  return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
}

describe("a tournament's pictures", { skip: skipIfSlow }, () => {
  const folder = scratchFolder();
  const cup = join(folder, "cup");
  let site: Site;
  let host: Awaited<ReturnType<typeof staticHost>>;

  before(async () => {
    writeFileSync(
      join(folder, "Late.java"),
      `import terrarium.games.lunch.*;
      public class Late implements LunchPlayer { public LunchAction act(LunchView view) { throw new Error(); } }`,
    );
    writeFileSync(
      join(folder, "t.yaml"),
      "{game: lunch, players: [Late.java, cautious, random], params: {time: 200, family: 2, monkeys: [10, 30]}, seeds: 1..8}",
    );
    terrarium("tournament", join(folder, "t.yaml"), "-o", cup, "-j", "1");
    terrarium("export", cup, "--format", "html", "--for", "random", "-o", join(folder, "hand-out"));
    site = await Site.serve(cup);
    host = await staticHost(folder);
  });

  after(async () => {
    host.close();
    await site.close();
    rmSync(folder, { recursive: true });
  });

  test("Back from a match returns to the chosen point's list", async () => {
    const page = await site.open("/?tournament=");
    const scores = page.locator("terrarium-picture").first();
    await scores.locator('svg [role="button"]').last().click();
    const list = page.getByRole("region", { name: "Chosen matches" });
    const text = await list.textContent();
    await list.getByRole("link").first().click();
    await page.locator("terrarium-stage").waitFor();
    await page.goBack();
    assert.equal(await list.textContent(), text);
  });

  test("the library counts only the chosen player's faults, and says that a team never loses", async () => {
    const page = await site.open("/?player=cautious&opponent=Late");
    await page.locator("td.faults").first().waitFor();
    assert.deepEqual(new Set(await page.locator("td.faults").allTextContents()), new Set(["0"]));
    await page.goto(`${site.url}?player=cautious&result=lost`);
    await page.getByText("Nobody wins or loses a co-operative game").waitFor();
  });

  test("a cell of a map leads to the tick and the entity of its event", async () => {
    const problems: string[] = [];
    const page = await site.open("/?tournament=", problems);
    await page.getByRole("button", { name: "Draw the maps" }).click();
    await page.getByLabel("Player", { exact: true }).selectOption("random");
    await page.getByLabel("Event", { exact: true }).selectOption("monkey_theft");
    const links = await choose(figure(page, "Where: monkey theft, random"));
    const [address] = await addressesOf(links);
    const [tick, selected] = [address.get("tick"), address.get("select")];
    const { events } = JSON.parse(
      terrarium("show", join(cup, address.get("replay")), "--tick", tick, "--json"),
    );
    assert.ok(events.some(({ kind, person }) => kind === "monkey_theft" && `person:${person}` === selected));

    await links.first().click();
    await shows(page, Number(tick));
    await page.locator(`terrarium-replay[selected="${selected}"]`).waitFor();
    assert.deepEqual(problems, []);
  });

  test("stars mark the pairs that the standings call significant", async () => {
    const { pairs } = JSON.parse(terrarium("standings", cup, "--json"));
    const significant = pairs.filter((pair) => pair.significant).length;
    assert.ok(significant > 0);
    const picture = figure(await site.open("/?tournament="), "Who is ahead of whom");
    await picture.waitFor();
    assert.equal(await picture.locator("text", { hasText: /\d ★$/ }).count(), 2 * significant);
  });

  test("each is saved as an SVG that stands alone and as a PNG, on white", async () => {
    const problems: string[] = [];
    const page = await site.open("/?tournament=&maps=1&event=monkey_theft", problems);
    await page.emulateMedia({ colorScheme: "dark" });
    for (const title of TITLES) {
      const svg = await saved(figure(page, title), "SVG");
      const png = await saved(figure(page, title), "PNG");
      assert.equal(png.name, svg.name.replace(/\.svg$/, ".png"));
      assert.ok(svg.bytes.toString().includes(`>${title}`));
      const [vector, raster] = await page.evaluate(
        (sources) =>
          Promise.all(
            sources.map(async (src) => {
              const image = Object.assign(new Image(), { src });
              await image.decode();
              const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
              context.drawImage(image, 0, 0);
              const pixels = new Uint32Array(
                context.getImageData(0, 0, image.width, image.height).data.buffer,
              );
              return { width: image.width, corner: pixels[0], colours: new Set(pixels).size };
            }),
          ),
        [
          `data:image/svg+xml;base64,${svg.bytes.toString("base64")}`,
          `data:image/png;base64,${png.bytes.toString("base64")}`,
        ],
      );
      assert.equal(raster.width, 3 * vector.width);
      assert.deepEqual([vector.corner, raster.corner], [0xffffffff, 0xffffffff]);
      assert.ok(vector.colours > 20 && raster.colours > 20, title);
    }
    assert.deepEqual(problems, []);
  });

  test("a hand-out on a static host starts with its group, and leads only to replays that it holds", async () => {
    const problems: string[] = [];
    const page = await site.open(`${host.url}hand-out/?tournament=&event=monkey_theft`, problems);
    await figure(page, "Matches worth watching: random").waitFor();
    for (const title of TITLES) {
      const addresses = await addressesOf(await choose(figure(page, title)));
      assert.ok(addresses.length > 0, title);
      for (const address of addresses)
        assert.ok((await fetch(`${host.url}hand-out/replays/${address.get("replay")}`)).ok, title);
    }
    assert.match(await figure(page, "Faults").textContent(), /32 of its 48 matches/);
    assert.ok((await saved(figure(page, "Faults"), "PNG")).bytes.includes("PNG"));
    await figure(page, "Matches worth watching").getByRole("link").click();
    await page.locator("terrarium-replay output").waitFor();
    assert.deepEqual(problems, []);
  });

  test("a game in a jar of its own has maps of each player", async () => {
    const game = ["--game-path", "../samples/coins/target/coins.jar"];
    writeFileSync(join(folder, "c.yaml"), "{game: coins, players: [champion, random], seeds: 1..2}");
    terrarium(
      "tournament",
      join(folder, "c.yaml"),
      "-o",
      join(folder, "coins"),
      "--thin",
      "-j",
      "1",
      ...game,
    );
    terrarium("export", join(folder, "coins"), "--format", "html", "-o", join(folder, "site"), ...game);
    const page = await site.open(`${host.url}site/?tournament=&focus=champion`);
    for (const title of [
      "Who beats whom",
      "Where: taken, champion",
      "Where each runner spends its time: champion",
    ])
      assert.ok((await (await choose(figure(page, title))).count()) > 0, title);
  });

  test("the standings and the pictures follow a folder that changes", async () => {
    const counts = () =>
      Promise.all(
        ["standings", "picture-overview"].map(
          async (name) => (await (await fetch(`${site.url}api/tournament/${name}`)).json()).matches,
        ),
      );
    assert.deepEqual(await counts(), [48, 48]);
    const [{ replay }] = await (await fetch(`${site.url}api/tournament/picture-matches`)).json();
    rmSync(join(cup, replay));
    assert.deepEqual(await counts(), [47, 47]);
  });

  test("the viewer's own script stays within 130 KB gzipped", async () => {
    assert.ok(gzipSync(await (await fetch(`${site.url}terrarium.js`)).text()).length <= 130_000);
  });
});
