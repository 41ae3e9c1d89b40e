import assert from "node:assert/strict";
import { walk } from "../../src/format/container";
import { shows, terrarium } from "../harness";
import { flipped } from "../player/fixtures";
import { type Fixture, press } from "./fixture";

export function damage(fixture: Fixture): void {
  fixture.test("lost notes are named, as the commands name them", async (page) => {
    const notes = walk(fixture.read("careless")).find(({ seat }) => seat === 1);
    for (const [place, loss] of [
      [notes.end - 9, /the log, traces and drawings of seat 1\b/],
      [notes.start, /some logs, traces and drawings may be missing/],
    ]) {
      const bytes = fixture.read("careless");
      bytes[place] ^= 1;
      fixture.write("noteless", bytes);
      await fixture.open(page, "noteless", 5);
      await page.getByText(loss).waitFor();
      assert.match(JSON.parse(terrarium("info", fixture.path("noteless"), "--json")).damage, loss);
    }
  });

  fixture.test("a file with its last bytes cut says so, and takes no remark", async (page) => {
    fixture.write("short", fixture.read("careless").subarray(0, -5));
    await fixture.open(page, "short", 5);
    await page.getByText("The end of the file is cut").waitFor();
    await press(page, "m");
    await page.getByRole("dialog").getByText("terrarium repair").waitFor();
  });

  fixture.test("a drag across missing ticks crosses them once", async (page) => {
    fixture.write("gap", flipped(fixture.read("careless"), 300));
    const ticksAlong = async (stage: number) => {
      const ticks: number[] = [];
      for (const tick of [270, 280, 290, 480, 490, 500]) {
        await page.getByLabel("Tick", { exact: true }).fill(String(tick));
        await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))));
        ticks.push(
          await page
            .locator("terrarium-stage")
            .nth(stage)
            .evaluate(({ replay }) => replay.world.tick),
        );
      }
      return ticks;
    };
    await fixture.open(page, "gap", 5);
    assert.deepEqual(await ticksAlong(0), [255, 255, 255, 512, 512, 512]);
    await press(page, "ArrowLeft");
    await shows(page, 255);
    await fixture.open(page, "careless", 5, "&compare=gap.replay.zst");
    await page.getByText("Nothing differs at this tick").waitFor();
    assert.deepEqual(await ticksAlong(1), [255, 255, 255, 512, 512, 512]);
  });
}
