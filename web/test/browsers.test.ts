import assert from "node:assert/strict";
import { copyFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { after, before, describe, test } from "node:test";
import { pathToFileURL } from "node:url";
import { Key } from "selenium-webdriver";
import { below, goldenReplays, Site, scratchFolder, skipIfSlow, startServer, terrarium } from "./harness";
import { launch, OTHER_BROWSERS } from "./webdriver";

/** Runs in the page, and looks through shadow roots. */
function findDeep(selector: string, text: string) {
  const within = (root) =>
    [...root.querySelectorAll("*")].flatMap((element) => [
      element,
      ...(element.shadowRoot ? within(element.shadowRoot) : []),
    ]);
  return within(document).find(
    (element) => element.matches(selector) && new RegExp(text).test(element.textContent.trim()),
  );
}

describe("the viewer in other browsers", { skip: skipIfSlow }, () => {
  const folder = scratchFolder();
  const picnic = join(folder, "picnic.replay.zst");
  const lastTicks = new Map<string, number>();
  let server: Awaited<ReturnType<typeof startServer>>[0];
  let url: string;
  let person: { x: number; y: number };

  before(async () => {
    terrarium("run", "lunch", "-T", "600", "-p", "cautious,random", "-s", "3", "-o", picnic);
    terrarium("export", picnic, "--format", "html", "-o", join(folder, "picnic.html"));
    person = JSON.parse(terrarium("show", picnic, "--tick", "40", "--json")).entities.person[0];
    writeFileSync(
      join(folder, "t.yaml"),
      "{game: lunch, players: [cautious, random], params: {time: 50, family: 2}, seeds: 1..2}",
    );
    terrarium("tournament", join(folder, "t.yaml"), "-o", join(folder, "cup"));
    writeFileSync(join(folder, "essay.replay.zst"), "This is not a replay, however long it goes on.");
    for (const file of goldenReplays()) {
      copyFileSync(file, join(folder, basename(file)));
      lastTicks.set(basename(file), JSON.parse(terrarium("info", file, "--json")).ticks);
    }
    const check = join(folder, "fifty.sql");
    writeFileSync(check, "SELECT tick FROM person WHERE id = 0 AND tick = 50");
    [server, url] = await startServer(["view", folder, "--check", check], "0");
  });

  after(() => {
    server.kill();
    rmSync(folder, { recursive: true });
  });

  for (const browser of OTHER_BROWSERS) {
    describe(browser.name, () => {
      let session: Awaited<ReturnType<typeof launch>>;
      const run = (script, ...args) => session.driver.executeScript(script, ...args);
      const find = (selector: string, text = "") =>
        session.driver.wait(() => run(findDeep, selector, text), 15_000, `no ${selector} with '${text}'`);
      const shows = (tick: number) => find("output", `^${tick} /`);
      const press = (key: string) => session.driver.actions().sendKeys(key).perform();
      const picture = async () =>
        run((stage) => stage.shadowRoot.querySelector("canvas").toDataURL(), await find("terrarium-stage"));
      const open = (address: string) => session.driver.get(below(url, address));

      before(async () => {
        session = await launch(browser);
      });
      after(() => session.close());

      test("opens from the list, plays, pauses, and steps by key", async () => {
        await open("/");
        await (await find("a", "picnic.replay.zst")).click();
        await find("output", "^\\d\\d /");
        await (await find("button[aria-label=Pause]")).click();
        for (const [key, tick] of [
          [Key.END, 600],
          [Key.ARROW_LEFT, 599],
          [Key.HOME, 0],
          [Key.ARROW_RIGHT, 1],
        ]) {
          await press(key);
          await shows(tick);
        }
      });

      test("a click on a person inspects them, with the values that show prints", async () => {
        await open("/?replay=picnic.replay.zst&tick=40");
        await shows(40);
        const place = await run(
          (stage, { x, y }) => ({
            x: Math.round(stage.getBoundingClientRect().left + stage.camera.x(x)),
            y: Math.round(stage.getBoundingClientRect().top + stage.camera.y(y)),
          }),
          await find("terrarium-stage"),
          person,
        );
        await session.driver.actions().move(place).click().perform();
        await find("[data-field=x] dd", `^${person.x} m$`);
      });

      test("draws every game's golden replay, with its charts", async () => {
        for (const [name, lastTick] of lastTicks) {
          await open(`/?replay=${name}&tick=0`);
          await shows(0);
          const first = await picture();
          await press(Key.END);
          await shows(lastTick);
          await find(".uplot canvas");
          assert.notEqual(await picture(), first, name);
        }
      });

      test("goes to a check's violation, and shows what the seat saw there", async () => {
        await open("/?replay=picnic.replay.zst&tick=0&select=person:0");
        await find("p", "1 violation");
        await press("v");
        await shows(50);
        await run((summary) => summary.click(), await find("summary", "What seat 0 saw"));
        await find("[data-seen=tick]", "^50$");
      });

      test("keeps an unsaved remark through a reload", async () => {
        await open("/?replay=picnic.replay.zst&tick=7");
        await shows(7);
        await press("m");
        await find("dialog[open]", "Remark on tick 7");
        await run(
          (text) => {
            text.value = "Kept";
            text.form.requestSubmit();
          },
          await find("textarea"),
        );
        await find("button.remark", "Kept");
        // Taking the viewer out of the page spares the question before leaving, which drivers answer differently.
        await run(() => document.body.replaceChildren());
        await open("/?replay=picnic.replay.zst&tick=8");
        await find("button.remark", "Kept");
        await run(() => {
          document.body.replaceChildren();
          localStorage.clear();
        });
      });

      test("shows a tournament's standings", async () => {
        await open("/");
        await (await find("a", "^Standings")).click();
        await find("table", "cautious");
      });

      test("plays an exported page from the disk", async () => {
        await open(pathToFileURL(join(folder, "picnic.html")).href);
        await find("output", " / 600");
      });

      test("says why a file cannot be shown", async () => {
        await open("/?replay=essay.replay.zst");
        await find("[role=alert]", "not a Terrarium replay");
      });
    });
  }

  test("a browser that lacks what the styles need is told so", async (context) => {
    const site = await Site.serve(folder);
    context.after(() => site.close());
    const page = await site.open("/?replay=picnic.replay.zst");
    const message = (selector: string) =>
      page.locator(selector).evaluate((element) => getComputedStyle(element, "::before").content);
    assert.equal(await message("body"), "none");
    assert.equal(await message("terrarium-replay"), "none");
    await page.route(/\.(css|js)$/, async (route) => {
      const response = await route.fetch();
      await route.fulfill({ response, body: (await response.text()).replaceAll("light-dark(", "unknown(") });
    });
    await page.reload();
    assert.match(await message("body"), /too old/);
    assert.match(await message("terrarium-replay"), /too old/);
    assert.ok(await page.locator("terrarium-app").isHidden());
  });
});
