import assert from "node:assert/strict";
import { copyFileSync, readFileSync, rmSync } from "node:fs";
import { basename, join } from "node:path";
import { after, before, describe, test } from "node:test";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import type { Page } from "playwright-core";
import { fillClip } from "./clip-dialog";
import { goldenReplays, Site, saved, scratchFolder, shows, skipIfSlow, terrarium } from "./harness";

describe("clips", { skip: skipIfSlow }, () => {
  const folder = scratchFolder();
  const exported = join(folder, "a.html");
  let site: Site;

  before(async () => {
    terrarium(
      "run",
      "lunch",
      "-T",
      "300",
      "-s",
      "1",
      "-m",
      "60",
      "-p",
      "random",
      "-o",
      join(folder, "a.replay.zst"),
    );
    terrarium("export", join(folder, "a.replay.zst"), "--format", "html", "-o", exported);
    site = await Site.serve(folder);
  });

  after(async () => {
    await site.close();
    rmSync(folder, { recursive: true });
  });

  const save = (page: Page) =>
    saved(page, folder, () => page.getByRole("button", { name: "Save", exact: true }).click());

  /** For each of some frames, which of the ticks from 95 to 135 the stage draws most like it. */
  function ticksShown(page: Page, file: string, frames: number[]) {
    return page.locator("terrarium-replay").evaluate(
      async (viewer, { content, isGif, frames }) => {
        const data = Uint8Array.from(atob(content), (letter) => letter.charCodeAt(0));
        const pen = new OffscreenCanvas(240, 240).getContext("2d", { willReadFrequently: true });
        pen.imageSmoothingQuality = "high";
        const pixels = (image, left, side) => {
          pen.drawImage(image, left, 0, side, side, 0, 0, 240, 240);
          return pen.getImageData(0, 0, 240, 240).data;
        };
        const drawn = new Map();
        for (let tick = 95; tick <= 135; tick++) {
          await viewer.seek(tick);
          const image = await createImageBitmap(await viewer.toPng());
          drawn.set(tick, pixels(image, (image.width - image.height) / 2, image.height));
        }
        const video = Object.assign(document.createElement("video"), {
          src: isGif ? "" : URL.createObjectURL(new Blob([data])),
        });
        const ticks = [];
        for (const frameIndex of frames) {
          let frame: Uint8ClampedArray;
          if (isGif) {
            const { image } = await new ImageDecoder({ data, type: "image/gif" }).decode({ frameIndex });
            frame = pixels(image, 0, image.displayWidth);
          } else {
            video.currentTime = (frameIndex + 0.5) / 30;
            await new Promise((resolve) => {
              video.requestVideoFrameCallback(resolve);
              // No frame is announced if it is the one that is already shown.
              video.onseeked = () => setTimeout(resolve, 1000);
            });
            frame = pixels(video, 0, video.videoWidth);
          }
          const distance = (tick) =>
            drawn.get(tick).reduce((sum, value, i) => sum + (value - frame[i]) ** 2, 0);
          ticks.push([...drawn.keys()].map((tick) => [distance(tick), tick]).sort(([a], [b]) => a - b)[0][1]);
        }
        return ticks;
      },
      { content: readFileSync(file, "base64"), isGif: file.endsWith(".gif"), frames },
    );
  }

  for (const [format, frames] of [
    ["Video", [0, 3, 45, 90]],
    ["GIF", [0, 1, 15, 30]],
  ] as const) {
    test(`the frames of a ${format} from an exported page show the right ticks`, async () => {
      const problems: string[] = [];
      const page = await site.open(`${pathToFileURL(exported)}#tick=7`, problems);
      await page.getByLabel("Trails").uncheck();
      await fillClip(page, format, 100, 130, 10);
      const file = await save(page);
      assert.match(basename(file), format === "GIF" ? /^lunch-100-130\.gif$/ : /^lunch-100-130\.(mp4|webm)$/);
      await shows(page, 7);
      assert.deepEqual(await ticksShown(page, file, [...frames]), [100, 101, 115, 130]);
      assert.deepEqual(problems, []);
    });
  }

  test("every game makes a clip, and only that fetches the libraries", async () => {
    for (const replay of goldenReplays()) {
      copyFileSync(replay, join(folder, basename(replay)));
      const problems: string[] = [];
      const page = await site.open(`?replay=${basename(replay)}&tick=0`, problems);
      const fetches = () =>
        page.evaluate(() => performance.getEntriesByName(new URL("clips.js", location.href).href).length);
      await fillClip(page, "GIF", 0, 2, 10);
      assert.equal(await fetches(), 0);
      assert.equal(readFileSync(await save(page), "latin1").slice(0, 6), "GIF89a");
      assert.equal(await fetches(), 1);
      assert.deepEqual(problems, []);
      await page.close();
    }
  });

  test("a long clip is refused, and a cancelled one leaves the viewer where it was", async () => {
    const page = await site.open("?replay=a.replay.zst&tick=7");
    await fillClip(page, "GIF", 0, 300, 1);
    await page.getByText("A clip lasts at most 120 s").waitFor();
    await page.getByLabel("Ticks a second").selectOption("5");
    await page.getByRole("button", { name: "Save", exact: true }).click();
    await page.locator("progress:not([value='0'])").waitFor();
    await page.getByRole("button", { name: "Cancel" }).click();
    await page.getByRole("button", { name: "Step forward" }).click();
    await shows(page, 8);
  });

  test("the script that plain playback loads is at most 130 KB gzipped", async () => {
    const script = await (await fetch(`${site.url}terrarium.js`)).text();
    assert.ok(gzipSync(script).length <= 130_000);
  });
});
