import { existsSync } from "node:fs";
import { Site, terrarium } from "./harness";

// Times the library and the tournament's page of a course's folder, in Chromium, on a server with a small heap.
// A filter is timed from the input to the next painted frame.
const ROUNDS = 9;
const FILTERS = [
  ["Search", "g1 seed 2", "g5 monkeys 10"],
  ["Player", "g1", "g4"],
  ["Opponent or partner", "g2", "g9"],
  ["Result", "drawn", "failed"],
  ["Score", "0..3", "5"],
  ["Seed", "3", "2..4"],
  ["Faults", "0", "1"],
  ["geese", "5", "30"],
];

const folder = "../target/course";
if (!existsSync(folder)) terrarium("tournament", "../samples/tournaments/course.yaml", "-o", folder);
process.env.JAVA_TOOL_OPTIONS = "-XX:+UseSerialGC -Xmx256m";
const site = await Site.serve(folder);
const page = await site.open("about:blank");
page.setDefaultTimeout(300_000);
const since = (start: number) => `${((performance.now() - start) / 1000).toFixed(1)} s`;
for (const visit of ["new server", "again", "again"]) {
  const start = performance.now();
  await page.goto(`${site.url}?tournament=`);
  await page.getByRole("table").first().waitFor();
  const ranking = since(start);
  await page.getByText("No player had a fault").waitFor();
  console.log(`${visit}: the ranking in ${ranking}, and the pictures in ${since(start)}`);
  await page.goto("about:blank");
}
for (const visit of ["first", "again", "again"]) {
  await page.goto("about:blank");
  const start = performance.now();
  await page.goto(site.url);
  const count = await page.getByRole("status").textContent();
  console.log(`${visit}: ${count} listed in ${since(start)}`);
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
