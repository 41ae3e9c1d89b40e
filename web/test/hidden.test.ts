import assert from "node:assert/strict";
import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, describe, test } from "node:test";
import { Site, saved, scratchFolder, shows, skipIfSlow, terrarium } from "./harness";

const HIDDEN = "hides the brain (code) of seat ann, and so cannot be re-run";
/** As numbers, all three are 123456789012345680. */
const SEEDS = ["123456789012345679", "123456789012345677", "123456789012345678"];

describe("hidden brains and secret seeds", { skip: skipIfSlow }, () => {
  const folder = scratchFolder();
  let site: Site;

  before(async () => {
    const [brain, full, plan] = [
      join(folder, "ann.macro"),
      join(folder, "full.replay.zst"),
      join(folder, "t.yaml"),
    ];
    writeFileSync(brain, "start = /4 look.\nlook = ?<3m [>].\n");
    terrarium(
      ..."run ants --trace --rounds 9 --secret-seed -s".split(" "),
      SEEDS[0]!,
      "-p",
      `${brain},random`,
      "-o",
      full,
    );
    terrarium("share", full, "--hide-code", "-o", join(folder, "a.replay.zst"));
    writeFileSync(
      plan,
      `{game: slather, players: [random, spreader], params: {max-turns: 5}, seeds: [${SEEDS}], secret-seeds: true}`,
    );
    terrarium("tournament", plan, "-j", "1", "-o", join(folder, "round"));
    site = await Site.serve(folder);
  });

  after(async () => {
    await site.close();
    rmSync(folder, { recursive: true });
  });

  test("a replay that hides a brain plays, and says so where the brain would be", async () => {
    const problems: string[] = [];
    const page = await site.open("/?replay=a.replay.zst&tick=7&select=ant:150", problems);
    await shows(page, 7);
    await page.getByText(`seed ${SEEDS[0]}`).waitFor();
    const inspector = page.locator("terrarium-inspector");
    await inspector.getByText(HIDDEN).waitFor();
    for (const kind of ["seat", "action"]) {
      await page.getByLabel("Kind of entity").selectOption(kind);
      await inspector.getByText(HIDDEN).waitFor();
    }
    await page.getByLabel("Kind of entity").selectOption("seat");
    await page.getByLabel("Id", { exact: true }).fill("1");
    await inspector.getByText("Asked for nothing").waitFor();
    assert.equal(await inspector.getByText(HIDDEN).count(), 0);

    await page.getByRole("button", { name: "Verify" }).click();
    const verdict = await page.locator(".verdict", { hasText: HIDDEN }).textContent();
    assert.match(verdict!, /checksums passed; invariants passed; re-run not made.*Nothing wrong/);
    assert.deepEqual(problems, []);
  });

  test("a copy with a remark keeps both marks, and the exact seed", async () => {
    const page = await site.open("/?replay=a.replay.zst&tick=7");
    await shows(page, 7);
    await page.keyboard.press("m");
    await page.getByLabel("Text").fill("Why?");
    await page.getByRole("button", { name: "Add" }).click();
    const copy = await saved(page, folder, () => page.getByRole("button", { name: "Save a copy" }).click());
    const { seedText, secretSeed, seats } = JSON.parse(terrarium("info", copy, "--json"));
    assert.deepEqual([seedText, secretSeed, seats[0].actionsHidden], [SEEDS[0], true, true]);
  });

  test("the library sorts and filters long seeds exactly", async () => {
    const page = await site.open(`/?game=slather&order=-Seed&seed=${SEEDS[2]}..`);
    await page.locator("td.seed").first().waitFor();
    assert.deepEqual([...new Set(await page.locator("td.seed").allTextContents())], [SEEDS[0], SEEDS[2]]);
  });

  test("pictures name a match by its exact seed", async () => {
    const page = await site.open("/?tournament=round");
    await page.locator('figure svg [role="button"]').first().dispatchEvent("click");
    const chosen = page.getByRole("region", { name: "Chosen matches" });
    assert.match((await chosen.textContent())!, /seed 12345678901234567[789]/);
  });
});
