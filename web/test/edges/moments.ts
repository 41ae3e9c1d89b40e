import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { shows, terrarium } from "../harness";
import { assertAccessible } from "../player/accessibility";
import { BOTH_WIDTHS, type Fixture, press } from "./fixture";

const unfold = (page: Page) => page.getByText(/^What seat \d saw/).press("Enter");

const seen = async (page: Page, name: string) =>
  JSON.parse(await page.locator(`[data-seen=${name}]`).textContent());

/** The sum of the colours at a place in the game. */
const brightness = (page: Page, x: number, y: number) =>
  page.locator("terrarium-stage").evaluate(
    async (stage, at) => {
      await stage.updateComplete;
      const pen = stage.shadowRoot.querySelector("canvas").getContext("2d");
      const [red, green, blue] = pen.getImageData(stage.camera.x(at.x), stage.camera.y(at.y), 1, 1).data;
      return red + green + blue;
    },
    { x, y },
  );

export function moments(fixture: Fixture): void {
  const show = (name: string, ...options: string[]) =>
    JSON.parse(terrarium("show", fixture.path(name), "--json", ...options));

  fixture.test(
    "a seat's view and answer are those that show gives",
    async (page) => {
      const { view, action } = show("careless", "--tick", "14", "--as", "0");
      await fixture.open(page, "careless", 13);
      await press(page, "n");
      await unfold(page);
      await press(page, "ArrowRight");
      await page.getByText("Before tick 14").waitFor();
      assert.deepEqual([await seen(page, "tick"), await seen(page, "parameters")], [14, view.parameters]);
      assert.deepEqual(JSON.parse(await page.locator("dd.answer").textContent()), action);
      await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
      for (const [kind, call] of [
        ["JUnit", 'Trials.moment(Path.of("regression/careless.replay.zst"), 14, 0);'],
        ["pytest", 'terrarium.read("regression/careless.replay.zst").moment(tick=14, seat=0)\n'],
      ]) {
        await page.getByLabel(`Copy as a test for ${kind}`).press("Enter");
        await page.waitForFunction(
          async (text) => (await navigator.clipboard.readText()).includes(text),
          call,
        );
        assert.ok((await page.evaluate(() => navigator.clipboard.readText())).includes(call));
      }
      await assertAccessible(page);
    },
    BOTH_WIDTHS,
  );

  fixture.test("each cell has a view of its own", async (page) => {
    await fixture.open(page, "slather", 1, "&select=cell:3");
    await unfold(page);
    assert.equal(
      await seen(page, "seed"),
      show("slather", "--tick", "1", "--as", "0", "--actor", "3").view.seed,
    );
  });

  fixture.test("what an agent could not see is dimmed", async (page) => {
    const [own, ...others] = show("agentworld", "--tick", "4").entities.agent;
    const far = others.find(({ x, y }) => Math.max(Math.abs(x - own.x), Math.abs(y - own.y)) > 6);
    await fixture.open(page, "agentworld", 5, "&select=agent:0");
    await unfold(page);
    await page.getByText("Before tick 5").waitFor();
    const [near, distant] = [
      await brightness(page, own.x, own.y + 0.3),
      await brightness(page, far.x, far.y),
    ];
    assert.ok(near > 240 && distant <= 240, `${near} and ${distant}`);
  });

  fixture.test("a file that no server has says why it has no views", async (page) => {
    await page.goto(fixture.site.url);
    await page.getByLabel("Open a file").setInputFiles(fixture.path("careless"));
    await page.getByRole("button", { name: "Pause" }).waitFor();
    await press(page, "n");
    await unfold(page);
    await page.getByText("here no server runs them").waitFor();
  });

  fixture.test("the picture stays where it is when the checks answer", async (page) => {
    const asked = new Promise((resolve) => page.route(/api\/violations/, resolve));
    await fixture.open(page, "careless", 0);
    const before = await page.locator("terrarium-stage").boundingBox();
    await (await asked).continue();
    await page.getByText("2 violations").waitFor();
    assert.equal((await page.locator("terrarium-stage").boundingBox()).y, before.y);
  });

  fixture.test(
    "V goes from one violation of a check to the next",
    async (page) => {
      await fixture.open(page, "careless", 0);
      await page.getByText("Check hundredth: 2 violations.").waitFor();
      for (const tick of [250, 450, 250]) {
        await press(page, "v");
        await shows(page, tick);
      }
      await page.getByText("There is no later violation of a check, so this is the first.").waitFor();
      await page.locator("section.events").getByText("Check hundredth: tick 250, why <b>late</b>").waitFor();
      assert.equal(await page.locator(".sign.violation").count(), 2);
      await assertAccessible(page);
    },
    BOTH_WIDTHS,
  );
}
