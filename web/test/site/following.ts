import assert from "node:assert/strict";
import { copyFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { counts, type Fixture, lines, linkedReplays, startServer } from "./fixture";
import { replaysOf } from "./tournament";

/** Notes, for each frame, how many matches the standings count and how many the pictures do. */
function noteCounts(page: HTMLElement): void {
  window.seen = new Set();
  const note = () => {
    const picture = page.shadowRoot
      .querySelector("terrarium-pictures")
      .shadowRoot.querySelector("terrarium-picture");
    const drawn = /slather: (\d+) match/.exec(picture?.shadowRoot.textContent)?.[1];
    if (drawn)
      window.seen.add(
        `${Number.parseInt(page.shadowRoot.querySelector(".counts").textContent, 10)} ${drawn}`,
      );
    requestAnimationFrame(note);
  };
  note();
}

/** These change the folder, so they come last. */
export function followingTests(fixture: Fixture): void {
  test("open pages follow a run with a changed player and a new setting", async () => {
    const library = await fixture.open("/?in=cup&player=alice&seed=1&p.cells=6");
    const page = await fixture.open("/?tournament=cup&player=al&p.cells=6");
    await counts(library, "4 of 117");
    await page
      .locator("terrarium-picture")
      .first()
      .getByRole("button", { name: /^al at cells 6/ })
      .press("Enter");
    await page.getByRole("region", { name: "Chosen matches" }).waitFor();
    await page.locator("terrarium-tournament").evaluate(noteCounts);
    // Late pictures would show beside newer standings, were they not waited for.
    await page.route(/picture-scores/, (route) => setTimeout(() => route.continue().catch(() => {}), 200));
    await fixture.playSlather("spreader", [2, 3, 6]);

    // The standings and the pictures change together, and keep what was chosen.
    await page.getByText("162 of 162 matches of slather, 72 superseded and not counted.").waitFor();
    await page.waitForFunction(() => window.seen.has("162 162"));
    const seen = await page.evaluate(() => [...window.seen]);
    assert.equal(seen[0], "108 108");
    assert.deepEqual(
      seen.filter((pair) => new Set(pair.split(" ")).size > 1),
      [],
    );
    await page.getByRole("region", { name: "Chosen matches" }).waitFor();

    // A cell keeps its setting, though its position has changed.
    assert.deepEqual(await lines(page, ".cell h1"), ["al, cells 6"]);
    assert.deepEqual(await linkedReplays(page, ".matches a"), await replaysOf(fixture, 2, "al"));
    await page.getByRole("button", { name: /^al, cells 3/ }).click();
    await page.locator(".matches").waitFor();
    assert.deepEqual(await linkedReplays(page, ".matches a"), await replaysOf(fixture, 1, "al"));

    // The library marks the changed player's old matches.
    await counts(library, "8 of 243");
    const marked = await linkedReplays(library, '.file:has-text("superseded") a');
    const current = await replaysOf(fixture, 2, "alice");
    assert.equal(marked.length, 4);
    assert.ok(marked.every((replay) => !current.includes(replay)));
    await page.getByRole("link", { name: "72 superseded" }).click();
    await counts(page, "72 of 243");
  });

  test("pages stay standing while the server is away, and recover when it is back", async (context) => {
    const folder = join(fixture.folder, "open");
    let server = await startServer("0", "view", folder, "--no-token");
    context.after(() => server.stop());
    const [library, page] = [await fixture.open(server.url), await fixture.open(`${server.url}?tournament=`)];
    await counts(library, "5 of 5");
    await page.locator("terrarium-picture").first().waitFor();
    const [first] = await linkedReplays(library, 'tr:has-text("risky won") a');
    await server.stop();

    await page.getByRole("button", { name: /^steady, all matches/ }).click();
    for (const each of [library, page])
      await each
        .getByText(/The server cannot be reached. This page shows the folder as it was at \d/)
        .waitFor();
    await counts(library, "5 of 5");
    await page.getByText("3 of 5 matches").first().waitFor();

    copyFileSync(join(folder, first), join(folder, "kept.replay.zst"));
    copyFileSync(join(folder, first), join(folder, "also.replay.zst"));
    rmSync(join(folder, first));
    server = await startServer(new URL(server.url).port, "view", folder, "--no-token");
    await counts(library, "6 of 6");
    await page.getByText("2 of 5 matches of golf, 1 missing").waitFor();
    await page.locator(".matches").waitFor();
    for (const each of [library, page])
      await each.getByText("cannot be reached").waitFor({ state: "detached" });
  });
}
