import assert from "node:assert/strict";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, describe, test } from "node:test";
import { pathToFileURL } from "node:url";
import type { Page } from "playwright-core";
import { below, picture, Site, scratchFolder, shows, skipIfSlow, staticHost, terrarium } from "./harness";

const COINS_BACKGROUND = "47,93,58";
const DOTS_BACKGROUND = "243,239,228";
const BLUE = "0,0,255";
const BOUNDS = "bounds: { left: -1, right: 12, top: -1, bottom: 12 }";

const script = (members: string) =>
  `terrarium.registerDrawing("coins", (match) => ({ ${BOUNDS}, background: "blue", ${members} }));`;

/** Waits until each picture on the page has a colour in its top right corner. */
async function hasBackground(page: Page, colour: string, pictures = 1): Promise<void> {
  for (let index = 0; index < pictures; index++) {
    const canvas = await page.locator("terrarium-stage canvas").nth(index).elementHandle();
    await page.waitForFunction(
      ([canvas, colour]) =>
        canvas
          .getContext("2d")
          .getImageData(canvas.width - 1, 0, 1, 1)
          .data.slice(0, 3)
          .join() === colour,
      [canvas, colour],
    );
  }
}

describe("an outside game's picture", { skip: skipIfSlow }, () => {
  const folder = scratchFolder();
  const replay = join(folder, "replays/a.replay.zst");
  const scriptFile = join(folder, "classes/META-INF/terrarium/coins.js");
  const gamePath = [
    "--game-path",
    join(folder, "classes"),
    "--game-path",
    "../samples/coins/target/coins.jar",
  ];
  let site: Site;
  let host: Awaited<ReturnType<typeof staticHost>>;
  let page: Page;
  let expanded: Uint8Array;

  /** Opens an address, with this script or else with the one in Coins' jar. */
  async function open(address: string, text?: string): Promise<void> {
    if (text === undefined) rmSync(scriptFile, { force: true });
    else writeFileSync(scriptFile, text);
    await page.goto(below(site.url, address));
  }

  const notice = () => page.getByText("own picture failed");

  before(async () => {
    mkdirSync(join(scriptFile, ".."), { recursive: true });
    terrarium("run", "coins", "-p", "champion,random", "--seed", "1", "--thin", "-o", replay, ...gamePath);
    site = await Site.start("view", join(folder, "replays"), ...gamePath);
    host = await staticHost(folder);
    page = await site.open("/");
    expanded = new Uint8Array(await (await fetch(`${site.url}replays/a.replay.zst`)).arrayBuffer());
  });

  after(async () => {
    host.close();
    await site.close();
    rmSync(folder, { recursive: true });
  });

  test("it shows in the viewer, where an event leads to its tick", async () => {
    await open("/?replay=a.replay.zst&tick=0&select=coin:0");
    await hasBackground(page, COINS_BACKGROUND);
    const first = await picture(page);
    await page
      .getByRole("option", { name: /^\d+ Runner 0 took the coin/ })
      .last()
      .click();
    await page.locator(".events").getByText("Runner 0 took the coin").waitFor();
    assert.notEqual(await picture(page), first);
  });

  test("its runners show what they asked for, from the schema alone, and its coin does not", async () => {
    await open("/?replay=a.replay.zst&tick=3&select=runner:1");
    await page.getByText(/Asked for: dx\s-?\d · dy\s-?\d/).waitFor();
    await page.getByLabel("Kind of entity").selectOption("coin");
    assert.equal(await page.locator(".request").count(), 0);
  });

  test("it shows on both sides of a comparison, and for a dropped file", async () => {
    await open("/?replay=a.replay.zst&compare=a.replay.zst");
    await hasBackground(page, COINS_BACKGROUND, 2);
    await open("/");
    const dataTransfer = await page.evaluateHandle(
      (bytes) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([new Uint8Array(bytes)], "dropped.replay.zst"));
        return transfer;
      },
      [...expanded],
    );
    await page.dispatchEvent("terrarium-app", "drop", { dataTransfer });
    await hasBackground(page, COINS_BACKGROUND);
  });

  test("a script reads the match, draws in the game's units, and says where a click selects", async () => {
    await open(
      "/?replay=a.replay.zst&tick=200",
      script(`bounds: { left: 0, right: 10, top: 10, bottom: 0 }, selectable: ["runner"], ticksPerSecond: 18,
        locate: (runner) => ({ x: 2 + 6 * runner.id, y: 9 }),
        draw(frame) {
          const { x, y } = frame.position(frame.entities("runner")[1]);
          frame.disc(x, y, 0.5, "red");
          window.seen = [match.seats, match.parameter("ticks"), frame.tick, String(frame.score(0))];
          frame.pen.save();
          frame.pen.clip(new Path2D());
        }`),
    );
    await shows(page, 200);
    assert.equal(await page.getByLabel("Speed").inputValue(), "20");
    const canvas = page.locator("terrarium-stage canvas");
    const { width, height } = (await canvas.boundingBox())!;
    const unit = Math.min(width, height) / 10;
    const position = { x: width / 2 + 3 * unit, y: height / 2 - 4 * unit };
    await canvas.click({ position });
    await page.waitForURL(/select=runner%3A1/);
    assert.equal(
      await canvas.evaluate(
        (own, { x, y }) => own.getContext("2d").getImageData(x, y, 1, 1).data.join(),
        position,
      ),
      "255,0,0,255",
    );
    assert.deepEqual(await page.evaluate("seen"), [
      ["champion", "random"],
      "200",
      200,
      await page.locator(".score").first().textContent(),
    ]);
  });

  const BROKEN: [what: string, script: string, cause: RegExp][] = [
    ["does not parse", "\nconst = 1;", /coins\.js:2: SyntaxError/],
    ["registers another name", 'terrarium.registerDrawing("coin", () => {});', /did not call .*"coins"/],
    ["returns nothing", 'terrarium.registerDrawing("coins", () => {});', /an object with bounds/],
    ["has empty bounds", script("bounds: {}, draw() {}"), /bounds must have four numbers/],
    ["names no real kind", script('selectable: ["dog"], draw() {}'), /no kind dog/],
    ["locates nowhere", script("locate() {}, draw() {}"), /locate must give .* runner 0/],
    ["is too large", " ".repeat(5 << 20), /limit of 4 MiB/],
  ];
  for (const [what, text, cause] of BROKEN) {
    test(`a script that ${what} gives dots and the cause`, async () => {
      await open("/?replay=a.replay.zst&tick=3", text);
      assert.match(await notice().textContent(), cause);
      await hasBackground(page, DOTS_BACKGROUND);
    });
  }

  test("a script that throws part of the way through gives way to dots, and playing goes on", async () => {
    await open(
      "/?replay=a.replay.zst&tick=197",
      script('draw({ tick }) {\nif (tick > 197) throw new Error("<b>no</b> more"); }'),
    );
    await hasBackground(page, BLUE);
    await page.keyboard.press("Space");
    await shows(page, 200);
    assert.match(await notice().textContent(), /coins\.js:2: <b>no<\/b> more/);
    await hasBackground(page, DOTS_BACKGROUND);
  });

  test("an exported page runs the script unchanged, whatever text it holds", async () => {
    const text = "</script><h1>out</h1><!-- <script> \\ é $& %s";
    writeFileSync(scriptFile, `window.text = String.raw\`${text}\`;${script("draw() {}")} // the end`);
    terrarium("export", replay, "--format", "html", "-o", join(folder, "page.html"), ...gamePath);
    await open(pathToFileURL(join(folder, "page.html")).href);
    await hasBackground(page, BLUE);
    assert.equal(await page.evaluate("text"), text);
    assert.equal(await page.locator("h1").count(), 1);
  });

  test("an exported site has the picture, and lends it to a page of one's own", async () => {
    rmSync(scriptFile, { force: true });
    terrarium("export", join(replay, ".."), "--format", "html", "-o", join(folder, "site"), ...gamePath);
    await open(`${host.url}site/?replay=a.replay.zst`);
    await hasBackground(page, COINS_BACKGROUND);

    writeFileSync(join(folder, "a.zst"), expanded);
    writeFileSync(
      join(folder, "blog.html"),
      `<!doctype html><script src="site/terrarium.js"></script><script src="lost.js" data-game="coins"></script>
      <terrarium-replay src="a.zst"></terrarium-replay>`,
    );
    await open(`${host.url}blog.html`);
    assert.match(await notice().textContent(), /lost\.js could not be fetched/);
    await page.addScriptTag({ url: "site/drawings/coins.js" });
    await hasBackground(page, COINS_BACKGROUND);
    assert.equal(await notice().count(), 0);
  });
});
