import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { CAUSE, type Fixture, lines, linkedReplays } from "./fixture";

export const replaysOf = async (fixture: Fixture, setting: number, player: string): Promise<string[]> =>
  (await fixture.ask(`tournament/cup/rows-${setting}`))
    .filter(({ seats }) => seats.includes(player))
    .map(({ replay }) => replay)
    .sort();

export function tournamentTests(fixture: Fixture): void {
  test("the ranking shows why a better mean stands last, and failed matches have their reasons", async () => {
    const page = await fixture.open("/?tournament=open");
    await page.getByText("ranked first by the share of their matches that had no score or failed").waitFor();
    const rows = await lines(page, ".ranking tr");
    assert.match(rows[0], /^Player No score Failed Mean /);
    assert.match(rows[1], /^1 steady club=iron 0 2 5\.00 /);
    assert.match(rows[3], /^3 risky 1 2 1\.00 /);
    const [broken, lost] = await lines(page, '[aria-label="Failed matches"] li');
    assert.match(broken, /seed 3: tick 1.*\(invariant whole-strokes\)$/);
    assert.ok(lost.endsWith(`seed 4: ${CAUSE}`));

    await page.getByRole("button", { name: /^risky, all matches: 1.00, 1 with no score, 2 failed/ }).click();
    await page.getByRole("region", { name: "Worst first" }).getByText(CAUSE).waitFor();
    assert.match(
      (await lines(page, '[aria-label="Best first"] li')).join("\n"),
      /^won 1 : .*\nwon 1 : .*\nlost none : .*seed 2$/,
    );
    await page.getByRole("region", { name: "Failed matches" }).getByRole("link").click();
    await page.locator("terrarium-replay").getByText("whole-strokes").first().waitFor();
  });

  test("a cell of a Slather round-robin gives opponent, both scores and result, best first", async () => {
    const page = await fixture.open("/?tournament=cup&player=al&p.cells=3");
    await page.locator(".matches").waitFor();
    for (const more of await page.locator(".matches summary").all()) await more.click();
    const shown = [
      ...(await lines(page, '[aria-label="Best first"] li')),
      ...(await lines(page, '[aria-label="Worst first"] li')).reverse(),
    ];
    const expected = (await fixture.ask("tournament/cup/rows-0")).flatMap(({ seats, scores, seed }) => {
      const own = seats.indexOf("al");
      const result = ["lost", "drawn", "won"][1 + Math.sign(scores[own] - scores[1 - own])];
      return own < 0
        ? []
        : `${result} ${scores[own]} : ${scores[1 - own]} against ${seats[1 - own]} seed ${seed}`;
    });
    assert.deepEqual(shown.toSorted(), expected.toSorted());
    const margins = shown.map((line) => Number(line.split(" ")[1]) - Number(line.split(" ")[3]));
    assert.ok(new Set(margins.map(Math.sign)).size > 1);
    assert.deepEqual(
      margins,
      margins.toSorted((a, b) => b - a),
    );
    const { players } = await fixture.ask("tournament/cup/standings");
    assert.ok(
      (await lines(page, ".ranking tr"))[1].includes(
        ` ${players[0].points} ${players[0].wins}-${players[0].draws}-${players[0].losses} `,
      ),
    );
  });

  test("a late answer does not replace a newer choice", async () => {
    const page = await fixture.open("/?tournament=cup");
    const held = new Promise((resolve) => page.route(/rows-0/, resolve));
    await page.getByRole("button", { name: /^al, cells 3/ }).click();
    const late = await held;
    await page.getByRole("button", { name: /^hal, cells 6/ }).click();
    await page.locator(".matches").waitFor();
    await Promise.all([
      page.waitForEvent("requestfinished", (request) => request.url().includes("rows-0")),
      late.continue(),
    ]);
    await page.waitForResponse(/summary/);
    assert.deepEqual(await linkedReplays(page, ".matches a"), await replaysOf(fixture, 1, "hal"));
  });

  test("on a phone the labels stay in view, and the best cell stands out most in both themes", async () => {
    const page = await fixture.open("/?tournament=cup");
    await page.setViewportSize({ width: 200, height: 120 });
    await page.locator(".heat-map .scroll").evaluate((box) => box.scrollTo(1000, 1000));
    const box = await page.locator(".heat-map .scroll").boundingBox();
    assert.equal((await page.locator(".heat tbody th").last().boundingBox()).x, box.x);
    assert.equal((await page.locator(".heat thead th").last().boundingBox()).y, box.y);
    for (const [colorScheme, sign] of [
      ["light", -1],
      ["dark", 1],
    ] as const) {
      await page.emulateMedia({ colorScheme });
      const cells = await page
        .locator(".heat button")
        .evaluateAll((all) =>
          all.map((cell) => [
            Number(cell.textContent),
            Number(getComputedStyle(cell).backgroundColor.split(",")[1]),
          ]),
        );
      const greens = cells.sort((a, b) => a[0] - b[0]).map(([, green]) => sign * green);
      assert.ok(greens[0] < greens.at(-1));
      assert.deepEqual(
        greens,
        greens.toSorted((a, b) => a - b),
      );
    }
  });

  test("axe finds nothing serious in the library or a tournament, in either theme", async () => {
    for (const [address, ready] of [
      ["/?player=risky", ".badge"],
      ["/?tournament=open&player=risky", "terrarium-picture"],
      ["/?tournament=cup&player=al&p.cells=3&maps=1", "terrarium-maps figure"],
    ]) {
      const page = await fixture.open(address);
      await page.locator(ready).first().waitFor();
      await page.evaluate(axe.source);
      for (const [colorScheme, width] of [
        ["light", 1280],
        ["dark", 375],
      ] as const) {
        await page.emulateMedia({ colorScheme });
        await page.setViewportSize({ width, height: 800 });
        const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ["violations"] }));
        const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
        assert.deepEqual(
          serious.map(({ id, nodes }) => `${address} ${colorScheme}: ${id}: ${nodes[0].html}`),
          [],
        );
      }
      await page.close();
    }
  });
}
