import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import type { Page } from "playwright-core";
import { shows } from "../harness";
import { type Fixtures, flipped } from "./fixtures";

/** Checks the page in both themes. Only colours differ between them. */
export async function assertAccessible(page: Page): Promise<void> {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  for (const [colorScheme, runOnly] of [
    ["dark", ["color-contrast", "link-in-text-block"]],
    ["light"],
  ] as const) {
    await page.emulateMedia({ colorScheme });
    const { violations } = await page.evaluate((options) => window.axe.run(options), {
      resultTypes: ["violations"],
      ...(runOnly && { runOnly }),
    });
    const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
    assert.deepEqual(
      serious.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${colorScheme} ${id}: ${html}`)),
      [],
    );
  }
}

export function accessibility(fixtures: Fixtures): void {
  for (const [game, entity] of Object.entries({
    lunch: "monkey",
    ants: "ant",
    slather: "cell",
    garden: "plant",
    agentworld: "agent",
  })) {
    test(`axe finds nothing serious in ${game}`, async () => {
      const page = await fixtures.open(game, 1, `${entity}:0`);
      await page.getByLabel("Filter events").waitFor();
      await assertAccessible(page);
    });
  }

  test("axe finds nothing serious in two replays side by side", async () => {
    const page = await fixtures.open("lunch", 1);
    await page.goto(
      new URL("?replay=lunch.replay.zst&compare=chatty.replay.zst&tick=5&select=person:0", page.url()).href,
    );
    await page.getByRole("region", { name: "Differences" }).getByRole("button").first().waitFor();
    await assertAccessible(page);
  });

  test("axe finds nothing serious with a notice, the log at a fault, or a dialog", async () => {
    fixtures.write("noticed", flipped(fixtures.read("chatty"), 300));
    const page = await fixtures.open("noticed", 1148, "person:1");
    await page.getByText("Index 1148 out").waitFor();
    await page.getByText("are missing").waitFor();
    await assertAccessible(page);
    await shows(await fixtures.open("agentworld", 1), 1);
    for (const key of ["?", "m", "c"]) {
      await page.keyboard.press(key);
      await page.getByRole("dialog").waitFor();
      await assertAccessible(page);
      await page.keyboard.press("Escape");
    }
  });
}
