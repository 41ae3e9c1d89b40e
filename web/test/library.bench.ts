// Times the library's filters over 10,000 real matches, in Chromium, from the input to the next painted frame.
import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Site, scratchFolder, terrarium } from "./harness";

const TOURNAMENT = `game: slather
players: {al: spreader, alice: random, hal: champion, bob: spreader, eve: random}
lineups: round-robin
params: {cells: [1, 2, 3, 4, 5], sight: [1, 2], max-turns: 2}
seeds: 1..50`;
const ROUNDS = 9;
const FILTERS = [
  ["Search", "al seed 2", "eve cells 3"],
  ["Player", "al", "bob"],
  ["Opponent or partner", "hal", "eve"],
  ["Result", "drawn", "failed"],
  ["Score", "2..3", "5"],
  ["Seed", "7", "10..20"],
  ["Faults", "0", "1"],
  ["cells", "2", "4"],
];

const scratch = scratchFolder();
const folder = process.argv[2] ?? join(scratch, "results");
if (!process.argv[2]) {
  writeFileSync(join(scratch, "t.yaml"), TOURNAMENT);
  terrarium("tournament", join(scratch, "t.yaml"), "-o", folder);
}
process.env.JAVA_TOOL_OPTIONS = "-XX:+UseSerialGC";
const site = await Site.serve(folder);
const page = await site.open("about:blank");
page.setDefaultTimeout(300_000);
for (const visit of ["new server", "again"]) {
  const start = performance.now();
  await page.goto(site.url);
  const count = await page.getByRole("status").textContent();
  console.log(`${visit}: ${count} listed in ${((performance.now() - start) / 1000).toFixed(1)} s`);
}

const spread = (times: number[]) => {
  const sorted = times.toSorted((a, b) => a - b);
  return `median ${sorted[sorted.length >> 1].toFixed(0)} ms, slowest ${sorted.at(-1).toFixed(0)} ms`;
};

async function choose(control: HTMLInputElement, value: string): Promise<number> {
  await new Promise((resolve) => setTimeout(resolve, 100));
  const start = performance.now();
  control.value = value;
  for (const type of ["input", "change"]) control.dispatchEvent(new Event(type));
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  return performance.now() - start;
}

// Other programs stretch the time on the clock, but hardly the time that the page's own thread works.
const browser = await page.context().newCDPSession(page);
await browser.send("Performance.enable", { timeDomain: "threadTicks" });
const worked = async () =>
  1000 *
  (await browser.send("Performance.getMetrics")).metrics.find(({ name }) => name === "TaskDuration").value;

for (const [label, ...values] of FILTERS) {
  const control = await page.getByLabel(label, { exact: true }).elementHandle();
  const [times, work]: number[][] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    const before = await worked();
    times.push(await control.evaluate(choose, [...values, ""][round % 3]));
    work.push((await worked()) - before);
  }
  console.log(`${label}: ${spread(times)}; of the processor, ${spread(work)}`);
}
await page.close();

const address = `${site.url}api/library`;
const headers = { "If-None-Match": (await fetch(address, { method: "HEAD" })).headers.get("ETag") };
const polls: number[] = [];
for (let round = 0; round < ROUNDS; round++) {
  const start = performance.now();
  await fetch(address, { headers });
  polls.push(performance.now() - start);
}
console.log(`Asking whether the folder has changed: ${spread(polls)}`);
await site.close();
rmSync(scratch, { recursive: true });
