import assert from "node:assert/strict";
import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Locator, Page } from "playwright-core";
import { Site, scratchFolder, terrarium } from "../harness";
import { writePlayers } from "./players";

export const TITLE = "Picnics <i>101</i>";
const PATIENCE_MS = 90_000;

/** A class of three groups on the real server, with a browser for each person who logs in. */
export class Classroom {
  readonly home = scratchFolder();
  readonly folder = join(this.home, "class");
  /** Whatever any page throws or is refused. */
  readonly problems: string[] = [];
  keys: Record<string, string>;
  site: Site;

  async start(): Promise<void> {
    writePlayers(this.home);
    const { instructor, groups } = JSON.parse(
      terrarium("class", "init", this.folder, "--game", "lunch", "--groups", "ann,bob,cleo", "--json"),
    );
    this.keys = { instructor, ...groups };
    this.plan(new Date(Date.now() + 50.5 * 3_600_000));
    this.site = await Site.start("class", "serve", this.folder);
  }

  async close(): Promise<void> {
    await this.site.close();
    rmSync(this.home, { recursive: true });
  }

  /** Writes class.yaml. */
  plan(deadline: Date, more = ""): void {
    writeFileSync(
      join(this.folder, "class.yaml"),
      `title: ${TITLE}
game: lunch
practice: {params: {time: 100, family: 3, monkeys: [5, 7]}}
rounds:
  week1:
    deadline: ${deadline.toISOString()}
    seeds: 1..2
    params: {time: 60, family: 2}
    players: {house: cautious}
${more}`,
    );
  }

  async visit(address = ""): Promise<Page> {
    const page = await this.site.open(address, this.problems);
    page.setDefaultTimeout(PATIENCE_MS);
    return page;
  }

  async logIn(name: string, address = ""): Promise<Page> {
    const page = await this.visit(address);
    await enterKey(page, this.keys[name]);
    await page.locator("terrarium-login").waitFor({ state: "detached" });
    return page;
  }
}

export async function enterKey(page: Page, key: string): Promise<void> {
  await page.getByLabel("Key", { exact: true }).fill(key);
  await page.keyboard.press("Enter");
}

export const button = (within: Page | Locator, name: string) =>
  within.getByRole("button", { name, exact: true });
export const link = (within: Page | Locator, name: string) => within.getByRole("link", { name, exact: true });
export const card = (page: Page, name: string) => page.getByRole("listitem", { name, exact: true });
export const sees = (within: Page | Locator, text: string | RegExp) =>
  within.getByText(text).filter({ visible: true }).first().waitFor();

export async function openTab(page: Page, name: string): Promise<void> {
  await Promise.all([page.waitForEvent("load"), link(page.getByRole("navigation"), name).click()]);
}

/** Does as if the reader came back to the tab, which spares the wait for the next poll. */
export const lookAgain = (page: Page) =>
  page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));

export async function assertFitsPhone(page: Page): Promise<void> {
  const size = page.viewportSize();
  await page.setViewportSize({ width: 360, height: 700 });
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
  await page.setViewportSize(size);
}
