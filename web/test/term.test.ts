import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, describe, test } from "node:test";
import type { Locator, Page } from "playwright-core";
import { assertFitsPhone, button, Classroom, card, link, lookAgain, openTab, sees } from "./class/classroom";
import { programPath, saved, skipIfSlow } from "./harness";
import { assertAccessible } from "./player/accessibility";

const skip = skipIfSlow || (!programPath("bwrap") && !process.env.CI && "bubblewrap is not on the PATH");

/** It eats, and cannot do without a goose to watch. */
const EATER = `import terrarium.games.lunch.*;
public class Eater implements LunchPlayer {
  public LunchAction act(LunchView view) {
    view.geese().get(0);
    return view.bag().held() != null ? LunchAction.EAT : LunchAction.takeOut(Item.COOKIE);
  }
}`;

describe("a term of two rounds, with corrections", { skip }, () => {
  let room: Classroom;
  let instructor: Page;
  let bob: Page;

  function plan(geese: number, deadline: Date) {
    const round = `seeds: 1..1, lineups: self-play, params: {time: 80, family: 1, monkeys: 0, geese: ${geese}}`;
    writeFileSync(
      join(room.folder, "class.yaml"),
      `game: lunch\nrounds:\n  week1: {deadline: "${deadline.toISOString()}", ${round}}\n  week2: {${round}}\n`,
    );
  }

  async function handIn(within: Page | Locator, source: string) {
    writeFileSync(join(room.home, "Eater.java"), source);
    await within.getByLabel("Choose files").setInputFiles(join(room.home, "Eater.java"));
    await sees(within.locator(".drop"), /bytes/);
    await button(within, "Hand in").click();
  }

  /** Presses a button of a round, and then the dialog's. */
  async function take(round: string, step: string, ...told: string[]) {
    await button(card(instructor, `Round ${round}`), step).click();
    const dialog = instructor.getByRole("alertdialog");
    for (const text of told) await sees(dialog, text);
    await dialog.locator("button.primary").click();
  }

  async function assertUsable(page: Page) {
    await assertAccessible(page);
    await assertFitsPhone(page);
  }

  before(async () => {
    room = new Classroom();
    await room.start();
    plan(0, new Date(Date.now() + 3_600_000));
    instructor = await room.logIn("instructor");
    bob = await room.logIn("bob");
  });

  after(() => room.close());

  test("a hand-in that the instructor's mistake refused is checked again after the deadline", async () => {
    const ann = await room.logIn("ann");
    await handIn(ann, EATER);
    await sees(card(ann, "Version 1"), "Refused");
    plan(1, new Date());
    await lookAgain(instructor);
    await button(instructor, "Check all refused again").click();
    await sees(instructor.getByRole("row", { name: /^ann/ }), "Active");
    await openTab(ann, "Rounds");
    await sees(card(ann, "Round week1"), "Your version 1 will play.");
    await sees(card(ann, "Round week1"), "geese 1");
  });

  test("a group with an extension is in time, and one that the instructor hands in for is late", async () => {
    await button(instructor.getByRole("row", { name: /^cleo/ }), "0 versions").click();
    await instructor.getByText("Hand in for cleo").click();
    await handIn(instructor, EATER);
    await sees(card(instructor, "Version 1"), "Late for week1");
    await assertUsable(instructor);

    await openTab(instructor, "Rounds");
    await instructor.getByText("Extensions and late versions").click();
    await instructor
      .getByLabel(/^Group/)
      .and(instructor.locator("select"))
      .selectOption("bob");
    await instructor.getByLabel("New deadline").fill("2099-01-01T12:00");
    await button(instructor, "Extend").click();
    await sees(instructor.getByRole("group", { name: "bob" }), "has until");
    await lookAgain(bob);
    await sees(bob, "by your extension");
    await handIn(bob, EATER.replace("COOKIE", "EGG"));
    await sees(card(bob, "Version 1"), "Active");
    await assertUsable(instructor);
  });

  test("both rounds are published, and one is then corrected on the same seeds", async () => {
    await take("week1", "Freeze and run", "bob has version 1 (by extension)", "2 of 2 matches");
    await take("week1", "Publish");
    await take("week2", "Freeze and run", "3 of 3 matches");
    await take("week2", "Publish");

    await take("week1", "Unpublish", "no longer see");
    await instructor.getByText("Extensions and late versions").click();
    await button(instructor.getByRole("group", { name: "cleo" }), "Let it in").click();
    await sees(instructor, "has version 1 let in");
    await take(
      "week1",
      "Freeze again",
      "cleo will have version 1",
      "1 of 3 matches will be played, on the same seeds",
    );
    await sees(card(instructor, "Round week1"), "3 of 3 matches played");
    await take("week1", "Publish");
    await button(card(instructor, "Round week1"), "Unpublish").waitFor();
  });

  test("a removed group keeps its results, and a group sees only the corrections that concern it", async () => {
    await openTab(instructor, "Hand-ins");
    await button(instructor.getByRole("row", { name: /^cleo/ }), "1 version").click();
    await button(instructor, "Remove group").click();
    await button(instructor.getByRole("alertdialog"), "Remove").click();
    await instructor.getByText("Add a group").click();
    await instructor.getByLabel("Name", { exact: true }).fill("dan");
    await button(instructor, "Add").click();
    await sees(instructor, /The key of dan is [0-9a-f]{40}/);

    await openTab(bob, "Term");
    const csv = readFileSync(await saved(bob, room.home, () => link(bob, "Term as CSV").click()), "utf8");
    assert.deepEqual(csv.replaceAll('"', "").trim().split("\n").slice(1), [
      "ann,1,played,1,4.0,1,played,1,4.0",
      "bob,1,played,3,0.0,1,played,3,0.0",
      "cleo,1,played,1,4.0,1,played,1,4.0",
      "dan,,did not play,,,,did not play,,",
    ]);
    const record = await bob.getByRole("list", { name: "Corrections" }).textContent();
    assert.match(record, /Published again.*Frozen again.*Unpublished.*Given an extension/s);
    assert.doesNotMatch(record, /ann|cleo|dan/);
    await assertUsable(bob);
    // Each of the three who logged in was first told that they had not.
    assert.deepEqual(
      room.problems.map((problem) => /status of (\d+)/.exec(problem)?.[1]),
      ["401", "401", "401"],
    );
  });
});
