import assert from "node:assert/strict";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { after, before, describe, test } from "node:test";
import { pathToFileURL } from "node:url";
import { create } from "@bufbuild/protobuf";
import type { Page } from "playwright-core";
import { withHeader } from "../src/format/header-rewrite";
import { hintedLayout } from "../src/format/layout";
import { Replay } from "../src/format/replay";
import { memorySource } from "../src/format/source";
import { RemarkSchema } from "../src/generated/replay_pb";
import { Site, saved, scratchFolder, shows, skipIfSlow, terrarium } from "./harness";

const HOSTILE = `</script><img src=x onerror="throw 1"> why? 🥪\nsecond line`;

describe("remarks, and links into an exported page", { skip: skipIfSlow }, () => {
  const folder = scratchFolder();
  const plain = join(folder, "week 1.replay.zst");
  const remarksOf = (file: string) => JSON.parse(terrarium("info", file, "--json")).remarks;
  let site: Site;

  before(async () => {
    terrarium("run", "lunch", "-T", "300", "-s", "1", "-p", "cautious", "-o", plain);
    site = await Site.serve(folder);
  });

  after(async () => {
    await site.close();
    rmSync(folder, { recursive: true });
  });

  async function write(page: Page, text: string) {
    await page.keyboard.press("m");
    await page.getByLabel("Text").pressSequentially(text);
    await page.getByLabel("Your name or group").fill("g4");
    await page.getByRole("button", { name: "Add" }).click();
  }

  const saveCopy = (page: Page) =>
    saved(page, folder, () => page.getByRole("button", { name: "Save a copy" }).click());

  test("one written in the viewer travels in a copy that verifies, and stays text", async () => {
    const problems: string[] = [];
    const page = await site.open("?replay=week 1.replay.zst&tick=120&select=person:2", problems);
    await shows(page, 120);
    await write(page, HOSTILE);
    const copy = await saveCopy(page);
    assert.equal(basename(copy), "week 1-remarks.replay.zst");
    assert.deepEqual(remarksOf(copy), [{ tick: 120, text: HOSTILE, by: "g4", entity: "person:2" }]);
    terrarium("verify", copy);
    terrarium("diff", plain, copy);

    await page.goto(`${site.url}?replay=${basename(copy)}&tick=0`);
    await page
      .locator("terrarium-timeline")
      .getByRole("button", { name: /^Tick 120: g4: / })
      .waitFor();
    await page.locator("terrarium-remarks").getByText(HOSTILE).click();
    await shows(page, 120);
    assert.equal(await page.locator("terrarium-replay").evaluate((viewer) => viewer.selected), "person:2");
    await page.getByRole("button", { name: "Remove the remark" }).click();
    assert.deepEqual(remarksOf(await saveCopy(page)), []);
    assert.deepEqual(problems, []);
  });

  test("leaving the page asks first while a remark is unsaved", async () => {
    const page = await site.open("?replay=week 1.replay.zst&tick=5");
    await shows(page, 5);
    await write(page, "Hm");
    await page.getByText("Your changes are only in this browser").waitFor();
    const [question] = await Promise.all([
      page.waitForEvent("dialog"),
      page.evaluate(() => void setTimeout(() => location.reload())),
    ]);
    assert.equal(question.type(), "beforeunload");
    await question.accept();
  });

  test("a cut file takes none, and says what to do", async () => {
    writeFileSync(join(folder, "cut.replay.zst"), readFileSync(plain).subarray(0, -150));
    const page = await site.open("?replay=cut.replay.zst&tick=5");
    await page.getByRole("button", { name: "Remark" }).click();
    await page.getByRole("dialog").getByText("terrarium repair").waitFor();
    assert.ok(await page.getByRole("button", { name: "Add" }).isDisabled());
  });

  test("both readers take the most remarks that are allowed, and refuse more", async () => {
    const bytes = new Uint8Array(readFileSync(plain));
    const { header } = await Replay.open(memorySource(bytes));
    const file = join(folder, "most.zst");
    const withRemarks = async (count: number, length: number) => {
      const remarks = Array(count).fill(create(RemarkSchema, { text: "é".repeat(length) }));
      const copy = new Uint8Array(await withHeader(bytes, { ...header, remarks }).arrayBuffer());
      writeFileSync(file, copy);
      return memorySource(copy);
    };
    assert.equal((await hintedLayout(await withRemarks(1000, 2000))).header.remarks.length, 1000);
    terrarium("verify", file);
    for (const [count, length] of [
      [1001, 1],
      [1, 2001],
    ]) {
      await assert.rejects(Replay.open(await withRemarks(count, length)), /remarks pass their limits/);
      assert.throws(() => remarksOf(file), /remark/);
    }
  });

  test("an exported page opens paused at the tick in its address, and copies a link that does", async () => {
    const [remarked, exported] = [join(folder, "r.replay.zst"), join(folder, "r.html")];
    terrarium("remark", plain, "--tick", "77", "--text", HOSTILE, "-o", remarked);
    terrarium("export", remarked, "--format", "html", "-o", exported);
    const problems: string[] = [];
    const page = await site.open(`${pathToFileURL(exported)}#tick=200`, problems);
    const viewer = page.locator("terrarium-replay");
    await shows(page, 200);
    await page.locator("terrarium-remarks").getByText(HOSTILE).waitFor();
    assert.equal(await viewer.evaluate((element) => element.playing), false);
    await page.keyboard.press("ArrowRight");
    await page.keyboard.press("n");
    await shows(page, 201);
    await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    await page.getByRole("button", { name: "Copy link" }).click();
    await page.getByRole("button", { name: "Copied" }).waitFor();
    const link = await page.evaluate(() => navigator.clipboard.readText());
    assert.equal(link, `${pathToFileURL(exported)}#tick=201&select=person%3A0`);
    const other = await site.open(link, problems);
    await shows(other, 201);
    await other.goto(`${pathToFileURL(exported)}#tick=9`);
    await shows(other, 9);
    await (await site.open(pathToFileURL(exported).href)).getByRole("button", { name: "Pause" }).waitFor();
    assert.deepEqual(problems, []);
  });
});
