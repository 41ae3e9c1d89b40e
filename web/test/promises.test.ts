import assert from "node:assert/strict";
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { test } from "node:test";
import type { Page } from "playwright-core";
import { Site, skip } from "./harness";
import { describeComponent } from "./promises-component";

const FROZEN = "../samples/frozen";
const baselineOf = (release: string) => `${FROZEN}/${release}/promises/viewer.txt`;

const SHOWN_AT: Record<string, (page: Page) => Promise<unknown>> = {
  "/": (page) => page.getByText("fork.replay.zst").first().waitFor(),
  "/?replay=fork.replay.zst&tick=7&select=person:1": (page) =>
    page.locator('terrarium-replay[selected="person:1"]').locator("output", { hasText: /^7 \// }).waitFor(),
  "/?replay=fork.replay.zst&compare=eater.replay.zst": (page) =>
    page.locator("terrarium-replay").nth(1).waitFor(),
  "/?tournament=sampled/results": (page) => page.getByText("Contribution").first().waitFor(),
  "/?tournament=sampled/results&player=random&setting=0": (page) =>
    page.getByRole("region", { name: "Best first" }).waitFor(),
  "/?tournament=sampled/results&player=random&p.monkeys=3": (page) =>
    page.getByRole("region", { name: "Best first" }).waitFor(),
  "/?game=slather&in=round-robin/results&player=random&opponent=spreader&result=drawn&seed=1&score=1..&faulty=0&superseded=0&p.cells=2&search=random":
    (page) => page.getByRole("status").getByText(/^2 of/).waitFor(),
  "/?tournament=sampled/results&focus=random&maps=1&entity=monkey": (page) =>
    page.getByRole("group", { name: "Where each monkey spends its time: matches of random" }).waitFor(),
};

async function describeViewer(site: Site): Promise<string[]> {
  const page = await site.open("/");
  const lines: string[] = [];
  for (const [address, isShown] of Object.entries(SHOWN_AT)) {
    await page.goto(new URL(address, site.url).href);
    await isShown(page).then(
      () => lines.push(`page ${address}: is shown`),
      () => {},
    );
  }
  lines.push(...(await page.evaluate(describeComponent, "/replays/fork.replay.zst")));
  return [...new Set(lines)].sort();
}

test("the viewer's addresses, component and global object only grow", { skip }, async (context) => {
  const site = await Site.serve(`${FROZEN}/release-1`);
  context.after(() => site.close());
  const today = await describeViewer(site);

  const newRelease = process.env.TERRARIUM_NEW_RELEASE;
  const newBaseline = newRelease && baselineOf(`release-${newRelease}`);
  if (newBaseline && !existsSync(newBaseline)) {
    mkdirSync(dirname(newBaseline), { recursive: true });
    writeFileSync(newBaseline, `${today.join("\n")}\n`);
  }

  const releases = readdirSync(FROZEN).filter((name) => name.startsWith("release-"));
  for (const baseline of releases.map(baselineOf)) {
    const breaches = readFileSync(baseline, "utf8")
      .split("\n")
      .filter((line) => line && !today.includes(line))
      .map((line) => `\n  gone or changed: ${line}`);
    assert.ok(
      breaches.length === 0,
      `Promises of ${baseline} are broken:${breaches.join("")}\nRestore them, and add what is new beside them.`,
    );
  }
});
