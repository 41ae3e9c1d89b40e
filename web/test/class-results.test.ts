import assert from "node:assert/strict";
import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, describe, test } from "node:test";
import { unzipSync } from "fflate";
import type { Page } from "playwright-core";
import { assertFitsPhone, button, card, enterKey, link, lookAgain, sees } from "./class/classroom";
import { programPath, Site, saved, scratchFolder, skipIfSlow, terrarium } from "./harness";
import { assertAccessible } from "./player/accessibility";

const skip = skipIfSlow || (!programPath("bwrap") && !process.env.CI && "bubblewrap is not on the PATH");
const FROZEN = "../samples/frozen/class";
const MARKUP = `<img src=x onerror="throw 1"> & "ants"`;

describe("a class with a published round, which Ann and Bob drew", { skip }, () => {
  const problems: string[] = [];
  let home: string;
  let site: Site;

  before(async () => {
    home = scratchFolder();
    cpSync(join(FROZEN, "folder"), join(home, "class"), { recursive: true });
    site = await Site.start("class", "serve", join(home, "class"));
  });

  after(async () => {
    await site.close();
    rmSync(home, { recursive: true });
    assert.deepEqual(
      problems.filter((problem) => !problem.includes("status of 401")),
      [],
    );
  });

  async function logIn(name: string, address: string): Promise<Page> {
    const { instructor, groups } = JSON.parse(readFileSync(join(FROZEN, "keys.json"), "utf8"));
    const page = await site.open(address, problems);
    page.setDefaultTimeout(60_000);
    await enterKey(page, groups[name] ?? instructor);
    return page;
  }

  test("the results open on a group's own row, matches and pictures, and it downloads them", async () => {
    const bob = await logIn("bob", "?tournament=rounds/one");
    await sees(bob, "You share rank 1 of 2");
    assert.match(await bob.locator(".ranking [aria-current] th").textContent(), /^1\s+bob\s+you$/);
    const matches = bob.getByRole("region", { name: "The cell's matches" });
    await sees(matches, "bob, all matches");
    await matches
      .getByRole("link", { name: /against ann/ })
      .nth(1)
      .waitFor();
    assert.equal(await bob.getByRole("combobox", { name: "Player" }).first().inputValue(), "bob");
    await assertAccessible(bob);
    await assertFitsPhone(bob);
    const zip = await saved(bob, home, () => link(bob, "Download the round").click());
    assert.equal(
      Object.keys(unzipSync(readFileSync(zip))).filter((name) => name.startsWith("one/")).length,
      3,
    );

    const cleo = await logIn("cleo", "?tournament=rounds/one");
    await sees(cleo, "Choose a cell for its matches");
    assert.equal(await cleo.locator(".ranking [aria-current]").count(), 0);
  });

  test("a remark on a practice match comes with its download, and can be taken back", async () => {
    const ann = await logIn("ann", "?replay=practice/1.replay.zst&tick=5");
    for (const text of [MARKUP, "Oops"]) {
      await button(ann, "Remark").click();
      await ann.getByLabel("Text").fill(text);
      await button(ann, "Post").click();
      await sees(ann.locator("terrarium-remarks"), text);
    }
    const oops = ann.getByRole("listitem").filter({ hasText: "Oops" });
    await button(oops, "Remove the remark at tick 5").click();
    await button(ann.getByRole("alertdialog"), "Take back").click();
    await oops.waitFor({ state: "detached" });
    const file = await saved(ann, home, () => link(ann, "Download").click());
    assert.deepEqual(
      JSON.parse(terrarium("info", file, "--json")).remarks.map(({ text }) => text),
      [MARKUP],
    );
    await button(ann, "Verify").click();
    await sees(ann, "Nothing wrong was found");

    const instructor = await logIn("instructor", "?replay=practice/1.replay.zst&tick=9");
    await button(instructor, "Remark").click();
    await instructor.getByLabel("Text").fill("Well played");
    await button(instructor, "Post").click();
    await button(instructor, "Remove the remark at tick 9").waitFor();
    await lookAgain(ann);
    await sees(ann.locator("terrarium-remarks"), "Well played");
    assert.equal(await button(ann, "Remove the remark at tick 9").count(), 0);
  });

  test("a hand-in does not inherit the entry and settings of the one before", async () => {
    const cleo = await logIn("cleo", "?page=handins");
    const brain = join(home, "a.ant");
    writeFileSync(brain, "not a brain");
    async function handIn(): Promise<string> {
      await cleo.getByLabel("Choose files").setInputFiles(brain);
      await sees(cleo.locator(".drop"), /bytes/);
      const [sent] = await Promise.all([cleo.waitForRequest(/handins\?/), button(cleo, "Hand in").click()]);
      return new URL(sent.url()).search;
    }
    await cleo.getByText("Entry and settings").click();
    await cleo.getByLabel("Entry").fill("a.ant");
    await cleo.getByLabel("Settings").fill("mood=calm");
    await cleo.getByText("Entry and settings").click();
    assert.equal(await handIn(), "?name=a.ant&entry=a.ant&set=mood%3Dcalm");
    await card(cleo, "Version 1").waitFor();
    assert.equal(await handIn(), "?name=a.ant");
  });
});

test("a player that was out from the start is marked, and its faults lead to its matches", {
  skip: skipIfSlow,
}, async (t) => {
  const folder = scratchFolder();
  const cup = join(folder, "cup");
  writeFileSync(
    join(folder, "Crash.java"),
    `import terrarium.games.lunch.*;
    public class Crash implements LunchPlayer {
      public Crash() { throw new IllegalStateException(); }
      public LunchAction act(LunchView view) { return null; }
    }`,
  );
  writeFileSync(
    join(folder, "t.yaml"),
    "{game: lunch, players: {crash: Crash.java, idle: idle}, lineups: solo, isolation: shared, params: {time: [10, 20], family: 1}, seeds: 1..2}",
  );
  terrarium("tournament", join(folder, "t.yaml"), "-o", cup, "-j", "1");
  const site = await Site.serve(cup);
  t.after(async () => {
    await site.close();
    rmSync(folder, { recursive: true });
  });

  const page = await site.open("/?tournament=");
  const names = page.locator(".ranking th[scope=row]");
  await names.first().waitFor();
  assert.deepEqual(
    (await names.allInnerTexts()).map((text) => text.replace(/\s+/g, " ")),
    ["1 idle", "1 crash out from the start in 4 of 4"],
  );
  await link(page.locator(".ranking"), "4").click();
  await sees(page.getByRole("status"), "4 of 8");
});
