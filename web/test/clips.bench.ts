// Times a clip of 20 seconds from each replay in a folder, in Chromium against the real server.
import { readdirSync, rmSync, statSync } from "node:fs";
import { basename } from "node:path";
import { fillClip } from "./clip-dialog";
import { Site, saved, scratchFolder } from "./harness";

const SECONDS = 20;
const clips = scratchFolder();
const site = await Site.serve(process.argv[2]);
for (const replay of readdirSync(process.argv[2]).filter((name) => name.endsWith(".replay.zst"))) {
  const page = await site.open(`?replay=${replay}&tick=0`);
  const usual = Number(await page.getByLabel("Speed").inputValue());
  const lastTick = await page.locator("terrarium-replay").evaluate((viewer) => viewer.lastTick);
  const speed = [usual, 100, 50, 20, 10, 5, 2, 1].find((each) => each <= usual && SECONDS * each <= lastTick);
  for (const format of ["Video", "GIF"]) {
    await fillClip(page, format, 0, SECONDS * speed, speed);
    const start = performance.now();
    const file = await saved(page, clips, () =>
      page.getByRole("button", { name: "Save", exact: true }).click(),
    );
    const seconds = (performance.now() - start) / 1000;
    console.log(`${basename(file)}: ${seconds.toFixed(1)} s, ${(statSync(file).size / 1e6).toFixed(1)} MB`);
  }
  await page.close();
}
await site.close();
rmSync(clips, { recursive: true });
