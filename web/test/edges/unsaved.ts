import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { saved, shows, terrarium } from "../harness";
import { assertAccessible } from "../player/accessibility";
import { BOTH_WIDTHS, type Fixture, press } from "./fixture";

async function write(page: Page, text: string): Promise<void> {
  await press(page, "m");
  await page.getByLabel("Text").pressSequentially(text);
  await press(page, "Tab", "Enter");
  await listed(page, text).waitFor();
}

const listed = (page: Page, text: string) => page.locator("terrarium-remarks").getByText(text);

export function unsaved(fixture: Fixture): void {
  fixture.test(
    "through Back, a reload and another file, until they are saved",
    async (page) => {
      await page.goto(fixture.site.url);
      await page.getByLabel("Open a file").setInputFiles(fixture.path("careless"));
      await page.getByRole("button", { name: "Pause" }).waitFor();
      await write(page, "Too bold");
      await page.goBack();
      await fixture.open(page, "fork", 5);
      assert.equal(await page.locator("terrarium-remarks").count(), 0);
      await fixture.open(page, "careless", 5);
      await write(page, "And slow");
      await page.reload();
      await listed(page, "Too bold").waitFor();
      const copy = await saved(page, fixture.folder, () =>
        page.getByRole("button", { name: "Save a copy" }).press("Enter"),
      );
      const { remarks } = JSON.parse(terrarium("info", copy, "--json"));
      assert.deepEqual(remarks.map(({ text }) => text).sort(), ["And slow", "Too bold"]);
      await fixture.open(page, "careless", 6);
      assert.equal(await page.locator("terrarium-remarks").count(), 0);
    },
    BOTH_WIDTHS,
  );

  fixture.test(
    "when another match takes the name, until they are discarded",
    async (page) => {
      fixture.write("latest", fixture.read("careless"));
      await fixture.open(page, "latest", 5);
      await write(page, "Look here");
      fixture.write("latest", fixture.read("fork"));
      await page.evaluate(() => dispatchEvent(new Event("focus")));
      await page.getByRole("button", { name: "Load the new one" }).press("Enter");
      await page.getByRole("group", { name: "Remarks on another match" }).getByText("Look here").waitFor();
      await assertAccessible(page);
      await page.getByRole("button", { name: "Move them" }).press("Enter");
      await page.locator("terrarium-timeline").getByRole("button", { name: "Tick 5: Look here" }).waitFor();
      await page.getByRole("button", { name: "discard them" }).press("Enter");
      await page.reload();
      await shows(page, 5);
      assert.equal(await page.locator("terrarium-remarks").count(), 0);
    },
    BOTH_WIDTHS,
  );
}
