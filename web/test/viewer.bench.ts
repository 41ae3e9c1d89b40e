// Measures the viewer in Chromium against the real server, on the replays in a folder.
import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { Site } from "./harness";

const SEEKS = 25;
const VIEWERS = 50;
const folder = process.argv[2];
process.env.JAVA_TOOL_OPTIONS = "-XX:+UseSerialGC";
const site = await Site.serve(folder);
const names = readdirSync(folder).filter((name) => name.endsWith(".replay.zst"));
console.log(
  `script: ${gzipSync(await (await fetch(`${site.url}terrarium.js`)).text()).length} bytes gzipped`,
);

for (const name of names) {
  await (await site.open(`/?replay=${name}&tick=0`)).close();
  const page = await site.open("about:blank");
  await page.addInitScript(() => {
    const { setTransform } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.setTransform = function (...matrix) {
      window.firstDrawn ??= performance.now();
      window.firstPicture ??= new Promise((resolve) =>
        requestAnimationFrame(() => resolve(performance.now())),
      );
      setTransform.apply(this, matrix);
    };
  });
  await page.goto(`${site.url}?replay=${name}&tick=0`);
  await page.locator("output").waitFor();
  const figures = await page.locator("terrarium-replay").evaluate(async (element, seeks) => {
    const firstPictureMs = await window.firstPicture;
    const fetchedBytes = performance
      .getEntriesByType("resource")
      .filter((entry) => entry.name.endsWith(".zst") && entry.startTime < window.firstDrawn)
      .reduce((sum, entry) => sum + entry.encodedBodySize, 0);
    const timed = async (tick: number) => {
      await new Promise((resolve) => setTimeout(resolve, 150));
      const start = performance.now();
      await element.seek(tick);
      await element.updateComplete;
      await element.stage.updateComplete;
      return performance.now() - start;
    };
    const times = [];
    for (let seek = 1; seek <= seeks; seek++)
      times.push(await timed(((seek * 0.618) % 1) * element.lastTick));
    const firstSeekMs = times.shift();
    times.sort((a, b) => a - b);
    await timed(0.8 * element.lastTick);
    element.play();
    let frames = 0;
    for (const end = performance.now() + 2000; performance.now() < end; frames++)
      await new Promise(requestAnimationFrame);
    return {
      firstPictureMs,
      fetchedBytes,
      firstSeekMs,
      medianSeekMs: times[seeks >> 1],
      worstLaterSeekMs: times.at(-1),
      framesASecond: frames / 2,
    };
  }, SEEKS);
  console.log(
    name,
    `${statSync(join(folder, name)).size} bytes:`,
    Object.entries(figures)
      .map(([key, value]) => `${key} ${Math.round(value)}`)
      .join(", "),
  );
  await page.close();
}

const visit = async () => {
  const paths = ["", "terrarium.js", "api/library", ...names.map((name) => `replays/${name}`)];
  const responses = await Promise.all(
    paths.map((path) =>
      fetch(site.url + path, { headers: path.startsWith("replays") ? { Range: "bytes=0-196607" } : {} }),
    ),
  );
  await Promise.all(responses.map((response) => response.arrayBuffer()));
  return responses.every((response) => response.ok);
};
const visits = await Promise.all(Array.from({ length: VIEWERS }, () => visit().catch(() => false)));
console.log(`${VIEWERS} clients at once: ${visits.filter((fine) => !fine).length} had an error`);
await site.close();
