import assert from "node:assert/strict";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, describe, test } from "node:test";
import { picture, Site, scratchFolder, shows, skipIfSlow, terrarium } from "./harness";

const WAITER = `import terrarium.games.lunch.*;
public class Waiter implements LunchPlayer {
  public LunchAction act(LunchView view) {
    while (view.tick() == 300 && !new java.io.File("GO").exists()) java.util.concurrent.locks.LockSupport.parkNanos(9000000);
    return null;
  }
}`;

describe("understanding a game in the browser", { skip: skipIfSlow }, () => {
  const folder = scratchFolder();
  const file = (name: string) => join(folder, `${name}.replay.zst`);
  let site: Site;

  before(async () => {
    terrarium("run", "lunch", "-T", "600", "-p", "cautious,random", "-s", "3", "-o", file("picnic"));
    terrarium("fork", file("picnic"), "--at", "30", "--seat", "0=idle", "-o", file("fork"));
    terrarium("run", "agentworld", "-p", "grazer", "-s", "3", "-o", file("meadow"));
    writeFileSync(file("cut"), readFileSync(file("picnic")).subarray(0, 9000));
    writeFileSync(file("essay"), "This is not a replay, however long it goes on.");
    site = await Site.serve(folder);
  });

  after(async () => {
    await site.close();
    rmSync(folder, { recursive: true });
  });

  test("the library searches, filters and sorts, and a bad file hides no other", async () => {
    const page = await site.open("/");
    const names = async () =>
      (await page.locator(".file").allTextContents()).map((name) => name.split(".")[0]).join();
    await page.getByText("not a Terrarium replay").waitFor();
    await page.getByRole("button", { name: "Score" }).dblclick();
    assert.match(await names(), /^meadow,picnic,fork/);
    await page.getByLabel("Search").fill("IDLE seed 3");
    assert.equal(await names(), "fork");
    await page.getByLabel("Search").fill("");
    await page.getByLabel("Game").selectOption("agentworld");
    assert.equal(await names(), "meadow");
  });

  test("a dropped file plays without being uploaded", async () => {
    const page = await site.open("/");
    await page.locator(".file").first().waitFor();
    const requests: string[] = [];
    // The library goes on asking about its folder until the file is dropped.
    page.on("request", (request) => request.url().endsWith("/api/library") || requests.push(request.url()));
    const dataTransfer = await page.evaluateHandle(
      (bytes) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([Uint8Array.from(bytes)], "mine.zst"));
        return transfer;
      },
      [...readFileSync(file("picnic"))],
    );
    await page.dispatchEvent("terrarium-app", "drop", { dataTransfer });
    await page.locator("output", { hasText: "/ 600" }).waitFor();
    assert.deepEqual(requests, []);
    await page.close();
  });

  test("the keyboard alone selects, follows, plays backward and finds help, and the address keeps up", async () => {
    const page = await site.open("/?replay=picnic.replay.zst&tick=40");
    await shows(page, 40);
    for (const key of ["n", "n", "f"]) await page.keyboard.press(key);
    await page.waitForURL(/select=person%3A1/);
    const person = JSON.parse(terrarium("show", file("picnic"), "--tick", "40", "--json")).entities.person[1];
    assert.equal(
      await page
        .locator("terrarium-stage")
        .evaluate(({ camera }, { x }) => Math.round(camera.x(x) - camera.width / 2), person),
      0,
    );
    await page.keyboard.press("r");
    await shows(page, 0);
    await page.keyboard.press("?");
    await page.getByRole("dialog").getByText("Follow the selection").waitFor();
    await (await site.open("/?replay=picnic.replay.zst&tick=40&select=goose:2"))
      .locator("[data-field=target]")
      .waitFor();
  });

  test("trails, strips, charts and the event list tell the story and lead to its ticks", async () => {
    const page = await site.open("/?replay=picnic.replay.zst&tick=50");
    await page.getByRole("img", { name: /person 0: \d+% eating, \d+% at the bag, 12% walking/ }).waitFor();
    const trailed = await picture(page);
    await page.getByLabel("Trails").uncheck();
    assert.notEqual(await picture(page), trailed);
    await page.getByLabel("Filter events").fill("person 0 finished cookie");
    const event = page.locator("terrarium-event-list [role=option]");
    await event.click();
    await shows(page, Number.parseInt(await event.textContent(), 10));
    await page.locator(".events").getByText("Person 0 finished cookie").waitFor();
    await page.locator(".u-over").first().click();
    await page.locator("output", { hasText: /^(29|30)\d \// }).waitFor();
  });

  test("Verify shows the server's verdict, and the picture can be saved", async () => {
    for (const [name, verdict] of [
      ["picnic", /^Verified: checksums passed/],
      ["cut", /^Not verified: checksums failed/],
    ] as const) {
      const page = await site.open(`/?replay=${name}.replay.zst&tick=5`);
      await page.getByRole("button", { name: "Verify" }).click();
      await page.getByText(verdict).waitFor();
      if (name === "picnic") {
        await page.getByText(/^Unproven, and taken on trust: seats, actions, faults/).click();
        await page.getByText("that the recorded faults happened").waitFor();
      }
      const [download] = await Promise.all([
        page.waitForEvent("download"),
        page.getByRole("button", { name: "Save picture" }).click(),
      ]);
      assert.equal(readFileSync(await download.path()).toString("latin1", 1, 4), "PNG");
    }
  });

  test("two replays share a timeline, with a jump to their first difference", async () => {
    const page = await site.open("/");
    for (const name of ["picnic", "fork"]) await page.getByLabel(`Compare ${name}`).check();
    await page.getByRole("link", { name: "Compare the two" }).click();
    await shows(page, 0);
    await page.locator("terrarium-stage").nth(1).waitFor();
    await page.getByRole("button", { name: "Go to the first difference" }).click();
    await shows(page, 31);
    assert.deepEqual(
      await page.locator("terrarium-replay").evaluateAll((sides) => sides.map((side) => side.tick)),
      [31, 31],
    );
  });

  test("it fits a phone, has two themes, and does nothing while paused", async () => {
    const page = await site.open("/?replay=meadow.replay.zst&tick=5");
    await page.setViewportSize({ width: 360, height: 700 });
    await shows(page, 5);
    const paper = () =>
      page.locator("terrarium-replay").evaluate((element) => getComputedStyle(element).backgroundColor);
    const light = await paper();
    await page.getByRole("button", { name: "Theme" }).click();
    assert.notEqual(await paper(), light);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
    await page.waitForTimeout(600);
    const callbacks = await page.evaluate(async () => {
      const wait = window.setTimeout.bind(window);
      let count = 0;
      window.requestAnimationFrame =
        window.setTimeout =
        CanvasRenderingContext2D.prototype.fillRect =
          () => ++count;
      await new Promise((resolve) => wait(resolve, 600));
      return count;
    });
    assert.equal(callbacks, 0);
  });

  for (const options of [[], ["--thin"]]) {
    test(`run --view ${options} follows the match while it is recorded`, async (context) => {
      const home = join(folder, `live${options}`);
      mkdirSync(home);
      writeFileSync(join(home, "Waiter.java"), WAITER.replace("GO", join(home, "go")));
      const live = await Site.start(
        "run",
        "lunch",
        "-T",
        "900",
        "-p",
        home,
        "--no-timeout",
        "-o",
        join(home, "out.replay.zst"),
        "--view",
        ...options,
      );
      context.after(() => live.close());
      const page = await live.open(live.url);
      await page.locator("output", { hasText: "/ 299" }).waitFor();
      await page.getByText("Live", { exact: true }).waitFor();
      writeFileSync(join(home, "go"), "");
      await page.locator("terrarium-chart").first().waitFor();
      await page.keyboard.press("End");
      await shows(page, 900);
      assert.equal(await page.getByText("Live", { exact: true }).count(), 0);
    });
  }
});
