import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, describe, test } from "node:test";
import { unzipSync } from "fflate";
import type { Locator, Page } from "playwright-core";
import {
  assertFitsPhone,
  button,
  Classroom,
  card,
  enterKey,
  link,
  lookAgain,
  openTab,
  sees,
  TITLE,
} from "./class/classroom";
import { programPath, saved, shows, skipIfSlow } from "./harness";
import { assertAccessible } from "./player/accessibility";

const skip = skipIfSlow || (!programPath("bwrap") && !process.env.CI && "bubblewrap is not on the PATH");
const MARKUP = `<img src=x onerror="throw 1"> & "geese" 🥪`;

describe("a week of a class", { skip }, () => {
  let room: Classroom;
  let ann: Page;
  let bob: Page;
  let instructor: Page;
  let practised: string;

  before(async () => {
    room = new Classroom();
    await room.start();
  });

  after(() => room.close());

  const download = (page: Page, from: Locator) => saved(page, room.home, () => from.click());
  const namesIn = (zip: string) => Object.keys(unzipSync(readFileSync(zip))).sort();

  async function handIn(page: Page, chooser: string, ...paths: string[]) {
    await page.getByLabel(chooser).setInputFiles(paths.map((path) => join(room.home, path)));
    await sees(page.locator(".drop"), /bytes|KiB/);
    await button(page, "Hand in").click();
    await sees(page, "Drop a file");
  }

  async function assertUsable(page: Page) {
    await assertAccessible(page);
    await assertFitsPhone(page);
  }

  test("a wrong key is refused, and the right one opens the page that was asked for", async () => {
    ann = await room.visit("?page=rounds");
    await enterKey(ann, "not-a-key");
    await ann.getByRole("alert").waitFor();
    await assertUsable(ann);
    await enterKey(ann, ` ${room.keys.ann} `);
    await sees(card(ann, "Round week1"), "2 days 2 hours left");
    await sees(ann, TITLE);
    await openTab(ann, "Hand-ins");
  });

  test("one group is refused with file and line and mends it, and another hands in a folder", async () => {
    await handIn(ann, "Choose files", "typo/Picnicker.java");
    bob = await room.logIn("bob");
    await handIn(bob, "Choose a folder", "bob");
    await ann.getByText("Entry and settings").click();
    await ann.getByLabel("Settings").fill("mood = hun");
    await sees(card(ann, "Version 1"), /Picnicker\.java:7.*walkTo/s);
    // The polls that brought the refusal left the focus and the typing alone.
    await ann.keyboard.type("gry");
    await handIn(ann, "Choose files", "ann/Picnicker.java");
    await sees(card(bob, "Version 1"), "Active");
    assert.deepEqual(namesIn(await download(bob, link(bob, "Download"))), [
      "src/bob/Bot.java",
      "src/bob/Corners.java",
    ]);
    await sees(card(ann, "Version 2"), "mood=hungry");
    await sees(ann, "Your version 2 will play");
    await assertUsable(ann);
  });

  test("a hand-in of several files after the deadline is marked late", async () => {
    room.plan(new Date());
    await handIn(bob, "Choose files", "bob/src/bob/Bot.java", "bob/src/bob/Corners.java");
    await sees(card(bob, "Version 2"), "Late for week1");
  });

  test("a group watches a practice match live, cancels another, and downloads the first", async () => {
    await openTab(ann, "Practice");
    await ann.getByLabel("Setting").selectOption({ index: 1 });
    await ann.getByLabel("Player 2", { exact: true }).selectOption("bob");
    await button(ann, "Add a player").click();
    await ann.getByLabel("Seed").fill("7");
    await button(ann, "Play").click();
    await card(ann, "Match 1").waitFor();
    await button(ann, "Play").click();
    await sees(card(ann, "Match 2"), /Queued|Next to play/);
    await button(card(ann, "Match 2"), "Cancel").click();
    await card(ann, "Match 2").waitFor({ state: "detached" });
    await link(ann, "Watch live").click();
    await ann.locator(".live").waitFor();
    await sees(ann, "ann-secret hungry");
    await link(ann, "Practice").click();
    await sees(card(ann, "Match 1").getByRole("list", { name: "Scores" }), /champion \d+/);
    await sees(card(ann, "Match 1"), "seed 7");
    assert.equal(await ann.getByLabel("Player 2", { exact: true }).inputValue(), "bob");
    await assertUsable(ann);
    await link(ann, "Watch").click();
    practised = await download(ann, link(ann, "Download"));
  });

  test("a group makes an earlier version active again", async () => {
    await sees(card(bob, "Version 2"), "Active");
    await button(card(bob, "Version 1"), "Make active").click();
    await sees(card(bob, "Version 1"), /^Active/);
    await button(card(bob, "Version 2"), "Make active").waitFor();
  });

  test("a shared replay is verified, loses its notes, and is discussed in the viewer", async () => {
    await link(ann, "Practice").click();
    await link(card(ann, "Match 1"), "Share").click();
    await sees(ann.locator(".drop"), /1\.replay\.zst/);
    await ann.getByLabel("Choose a replay").setInputFiles(practised);
    await ann.getByLabel("Title").fill(MARKUP);
    await ann.getByRole("combobox", { name: "For" }).selectOption("bob");
    await button(ann, "Share").click();
    await sees(card(ann, MARKUP), "Verified");
    const address = await link(ann, "Watch").getAttribute("href");
    for (const [page, tick] of [
      [ann, 10],
      [bob, 40],
    ] as const) {
      await page.goto(`${room.site.url}${address}&tick=${tick}&select=person:1`);
      await shows(page, tick);
    }
    await sees(bob, "Verified");
    await button(bob, "Remark").click();
    await bob.getByLabel("Text").fill(`Why here? ${MARKUP}`);
    assert(await bob.getByRole("dialog").evaluate((dialog) => dialog.scrollWidth <= dialog.clientWidth));
    await button(bob, "Post").click();
    await sees(bob.locator("terrarium-remarks"), "Tick 40 · person 1 · bob");
    await assertUsable(bob);
    assert.equal(await bob.getByText("ann-secret").count(), 0);

    await lookAgain(ann);
    await ann.locator("terrarium-remarks").getByText(`Why here? ${MARKUP}`).click();
    await shows(ann, 40);
    await link(ann, "Shared").click();
    await sees(ann, `Why here? ${MARKUP}`);
    await assertUsable(ann);
    await link(ann, "Tick 40, person 1").click();
    await shows(ann, 40);
  });

  test("when a session ends, the key is asked for and what was typed is kept", async () => {
    await button(ann, "Remark").click();
    await ann.getByLabel("Text").fill("It waits for the geese.");
    await ann.context().clearCookies();
    await button(ann, "Post").click();
    await sees(ann, "Your session has ended");
    await enterKey(ann, room.keys.ann);
    await button(ann, "Post").click();
    await sees(ann.locator("terrarium-remarks"), "It waits for the geese.");
  });

  test("the instructor sees who is missing or late, and a mistake in class.yaml", async () => {
    instructor = await room.logIn("instructor");
    await sees(instructor.getByRole("row", { name: /^cleo/ }), "Nothing handed in");
    await sees(instructor.getByRole("row", { name: /^bob/ }), "Late for week1");
    const plan = readFileSync(join(room.folder, "class.yaml"), "utf8");
    writeFileSync(join(room.folder, "class.yaml"), plan.replace("seeds", "sedes"));
    await lookAgain(instructor);
    await sees(instructor.getByRole("alert"), /class\.yaml:\d+.*sedes/);
    await assertUsable(instructor);
    writeFileSync(join(room.folder, "class.yaml"), plan);
  });

  test("the instructor runs a round, looks at it before any group can, and publishes it", async () => {
    await openTab(instructor, "Rounds");
    await button(instructor, "Freeze and run").click();
    await sees(instructor.getByRole("alertdialog"), "cleo has no version (no hand-in)");
    await button(instructor.getByRole("alertdialog"), "Freeze and run").click();
    await button(instructor, "Freeze again").click();
    await button(instructor.getByRole("alertdialog"), "Freeze and run").click();
    await button(instructor, "Stop").waitFor();
    await button(instructor, "Publish").waitFor();
    await assertUsable(instructor);
    const csv = readFileSync(await download(instructor, link(instructor, "Standings as CSV")), "utf8");
    assert.deepEqual(csv.match(/^\w+,\d*,[^,]+/gm).sort(), [
      "ann,2,played",
      "bob,1,played",
      'cleo,,"no hand-in"',
      "house,,played",
    ]);
    assert.deepEqual(namesIn(await download(instructor, link(instructor, "Hand-ins as zip"))), [
      "ann/Picnicker.java",
      "bob/src/bob/Bot.java",
      "bob/src/bob/Corners.java",
    ]);
    await link(instructor, "Results").click();
    await sees(instructor, "only you can see it");
    await sees(instructor.locator("terrarium-tournament"), "house");

    await ann.goto(`${room.site.url}?page=rounds`);
    await sees(ann, "Closed, awaiting results");
    assert.equal(await link(ann, "Results").count(), 0);
    await openTab(instructor, "Rounds");
    await button(instructor, "Publish").click();
    await button(instructor.getByRole("alertdialog"), "Publish").click();
    await button(instructor, "Unpublish").waitFor();
  });

  test("each group sees the round, the versions that played, and only its own notes", async () => {
    await lookAgain(ann);
    await link(ann, "Results").click();
    const versions = ann.getByRole("list", { name: "Versions in week1" }).getByRole("listitem");
    await versions.first().waitFor();
    assert.deepEqual(await versions.allInnerTexts(), ["ann v2", "bob v1"]);
    await ann.getByRole("button", { name: /^ann, / }).click();
    const match = await ann
      .getByRole("link", { name: /with bob/ })
      .first()
      .getAttribute("href");
    for (const [page, own, other] of [
      [ann, "ann", "bob"],
      [bob, "bob", "ann"],
    ] as const) {
      await page.goto(`${room.site.url}${match}&tick=30`);
      await sees(page, `${own}-secret`);
      assert.equal(await page.getByText(`${other}-secret`).count(), 0);
    }
  });

  test("the library lists what a group may see, and logging out closes it", async () => {
    await link(bob, "Class").click();
    await openTab(bob, "All replays");
    await link(bob, "shared/1.replay.zst").waitFor();
    assert.equal(await bob.getByRole("link", { name: /^practice\// }).count(), 0);
    await button(bob, "Log out").click();
    await sees(bob, "Use the key that your instructor gave");
    assert.deepEqual(
      room.problems.filter((problem) => !problem.includes("status of 401")),
      [],
    );
  });
});
