// Thirty groups hand in at once while a round runs, and keep asking for their pages until all are checked.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { strFromU8, unzipSync } from "fflate";
import { JAR, scratchFolder, terrarium } from "./harness";

const GROUPS = Array.from({ length: 30 }, (_, index) => `g${index + 1}`);
const PAGE = ["", "class.js", "terrarium.js", "api/class", "api/handins", "api/practice", "api/shares"];
const VISIT_PAUSE_MS = 3000;
const DEADLINE = Date.now() + 8 * 60_000;
const STUDENT = readFileSync("../samples/student/Student.java", "utf8");

const scratch = scratchFolder();
const keys = JSON.parse(
  terrarium("class", "init", scratch, "--game", "lunch", "--groups", GROUPS.join(), "--json"),
);
writeFileSync(
  join(scratch, "class.yaml"),
  "game: lunch\nrounds: {one: {seeds: 1..2000, params: {geese: 30}, players: [cautious, champion, random]}}",
);
const server = spawn("java", ["-XX:+UseSerialGC", "-jar", JAR, "class", "serve", scratch, "--port", "0"], {
  stdio: ["ignore", "pipe", "inherit"],
  env: { ...process.env, JAVA_TOOL_OPTIONS: undefined },
});
const [url] = await once(createInterface(server.stdout), "line");

/** As in a browser, a file that has a tag is sent whole only to someone who lacks it. */
const cached = new Map<string, string>();

async function call(
  who: string,
  path: string,
  times: number[] = [],
  init: RequestInit = {},
): Promise<Uint8Array> {
  assert(Date.now() < DEADLINE, "the benchmark has run out of time");
  const start = performance.now();
  const headers = new Headers({ Authorization: `Bearer ${keys.groups[who] ?? keys.instructor}` });
  if (cached.has(who + path)) headers.set("If-None-Match", cached.get(who + path));
  const response = await fetch(url + path, { ...init, headers });
  const body = new Uint8Array(await response.arrayBuffer());
  times.push(performance.now() - start);
  assert(response.ok || response.status === 304, `${path}: ${response.status}`);
  if (response.headers.has("ETag")) cached.set(who + path, response.headers.get("ETag"));
  return body;
}

const json = async (...request: Parameters<typeof call>) => JSON.parse(strFromU8(await call(...request)));
const round = async () => (await json("instructor", "api/class")).rounds[0];
const sourceOf = (group: string) => `${STUDENT}// ${group}\n`;
const handIn = (group: string, times?: number[]) =>
  json(group, "api/handins?name=Student.java", times, { method: "POST", body: sourceOf(group) });

function report(what: string, times: number[]): void {
  times.sort((a, b) => a - b);
  const at = (share: number) => Math.round(times[Math.ceil(share * times.length) - 1]);
  console.log(
    `${what}: ${times.length}, median ${at(0.5)} ms, 95th percentile ${at(0.95)} ms, slowest ${at(1)} ms`,
  );
}

/** Each time with other source, so that none is found compiled. */
async function timeChecks(what: string, groups: string[]): Promise<void> {
  const start = performance.now();
  const body = (group: string) => `${sourceOf(group)}// ${start} ${Date.now()}\n`;
  await Promise.all(
    groups.map((group) =>
      json(group, "api/handins?name=Student.java", [], { method: "POST", body: body(group) }),
    ),
  );
  const states = async () => (await json("instructor", "api/handins")).map((each) => each.state);
  while ((await states()).some((state) => state !== "accepted")) {
    assert(!(await states()).includes("refused"));
    await sleep(100);
  }
  console.log(`${what}: ${((performance.now() - start) / 1000).toFixed(1)} s`);
}

try {
  for (let times = 0; times < 5; times++) await timeChecks("One check on an idle server", [GROUPS[0]]);
  await call("instructor", "api/rounds/one/freeze", [], { method: "POST" });
  while ((await round()).played === 0) await sleep(500);

  const uploads: number[] = [];
  const requests: number[] = [];
  const pages: number[] = [];
  let checking = true;
  const visitors = [...GROUPS, "instructor"].map(async (who, index) => {
    await sleep((index * VISIT_PAUSE_MS) / GROUPS.length);
    while (checking) {
      const start = performance.now();
      await Promise.all(PAGE.map((path) => call(who, path, requests)));
      pages.push(performance.now() - start);
      await sleep(VISIT_PAUSE_MS);
    }
  });
  const start = performance.now();
  const sent = await Promise.all(GROUPS.map((group) => handIn(group, uploads)));
  while ((await json("instructor", "api/handins")).some(({ state }) => state === "checking"))
    await sleep(1000);
  checking = false;
  console.log(`All were checked in ${Math.round((performance.now() - start) / 1000)} s`);
  await Promise.all(visitors);

  assert.equal((await round()).state, "running");
  for (const { group, version } of sent) {
    const path = `api/handins/${group}/${version}`;
    assert.equal((await json(group, path)).state, "accepted");
    assert.equal(strFromU8(unzipSync(await call(group, `${path}/files`))["Student.java"]), sourceOf(group));
  }
  console.log(
    `${sent.length} hand-ins are accepted and whole, and the round played ${(await round()).played} matches`,
  );
  report("Uploads", uploads);
  report("Requests", requests);
  report("Whole pages", pages);

  await call("instructor", "api/rounds/one/stop", [], { method: "POST" });
  await timeChecks("Thirty at once, with no round", GROUPS);
} finally {
  server.kill();
  await once(server, "exit");
  rmSync(scratch, { recursive: true });
}
