import assert from "node:assert/strict";
import { copyFileSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, describe, test } from "node:test";
import { pathToFileURL } from "node:url";
import { goldenReplays, Site, scratchFolder, shows, skipIfSlow, staticHost, terrarium } from "./harness";

const HOSTILE = `<img src=x onerror="throw 1">'&#%`;
const LOUD = `import terrarium.games.lunch.*;
public class Loud implements LunchPlayer {
  public LunchAction act(LunchView view) { System.out.println("</script><b>secret</b>"); return null; }
}`;

describe("tournaments, exports and embedding", { skip: skipIfSlow }, () => {
  const folder = scratchFolder();
  const hostile = join(folder, `${HOSTILE}.replay.zst`);
  let site: Site;
  let host: Awaited<ReturnType<typeof staticHost>>;

  before(async () => {
    mkdirSync(join(folder, HOSTILE));
    writeFileSync(join(folder, HOSTILE, "Loud.java"), LOUD);
    writeFileSync(join(folder, "Loud.java"), LOUD);
    writeFileSync(
      join(folder, "t.yaml"),
      "{game: lunch, players: [Loud.java, cautious, random], params: {time: [300, 400], family: 2}, seeds: 1..2}",
    );
    terrarium("tournament", join(folder, "t.yaml"), "-o", join(folder, "cup"));
    terrarium("run", "lunch", "-T", "20", "-f", "1", "-p", join(folder, HOSTILE), "-o", hostile);
    site = await Site.serve(folder);
    host = await staticHost(folder);
  });

  after(async () => {
    host.close();
    await site.close();
    rmSync(folder, { recursive: true });
  });

  async function reachLoudsWorstMatch(address: string) {
    const problems: string[] = [];
    const page = await site.open(address, problems);
    await page.getByRole("link", { name: /^Standings/ }).click();
    const { players } = JSON.parse(terrarium("standings", join(folder, "cup"), "--json"));
    assert.match(
      await page.locator(".ranking tr").nth(1).textContent(),
      new RegExp(`${players[0].name}.*${players[0].low.toFixed(2)} to`, "s"),
    );
    await page.getByRole("button", { name: /^Loud, time 400/ }).click();
    assert.match(
      await page.getByRole("region", { name: "Best first" }).getByRole("link").first().textContent(),
      /cautious/,
    );
    await page.getByRole("region", { name: "Worst first" }).getByRole("link").first().click();
    await page.locator("output", { hasText: /^\d\d \/ 400/ }).waitFor();
    assert.deepEqual(problems, []);
    return page;
  }

  test("a seat's card shows its settings as text", async () => {
    const [file, exported] = [join(folder, "set.zst"), join(folder, "set.html")];
    terrarium(
      "run",
      "lunch",
      "-T",
      "5",
      "-f",
      "1",
      "-p",
      "random",
      "--set",
      `random.style=${HOSTILE}`,
      "-o",
      file,
    );
    terrarium("export", file, "--format", "html", "--keep-all", "-o", exported);
    const page = await site.open(pathToFileURL(exported).href, []);
    assert.equal(await page.locator(".seat .settings").textContent(), `style=${HOSTILE}`);
    rmSync(file);
  });

  test("a cell of the heat map leads to its matches", async () => {
    const page = await reachLoudsWorstMatch("/");
    await page.getByText("secret").first().waitFor();
    await page.close();
  });

  test("a tournament's static site does the same, without private notes", async () => {
    terrarium("export", join(folder, "cup"), "--format", "html", "-o", join(folder, "site"));
    const page = await reachLoudsWorstMatch(`${host.url}site/`);
    assert.equal(await page.getByText(/secret|Verify/).count(), 0);
    await page.close();
  });

  test("names and logs stay text, from the server and in an exported page opened from disk", async () => {
    terrarium("export", hostile, "--format", "html", "--keep-all", "-o", join(folder, "page.html"));
    const problems: string[] = [];
    const served = await site.open("/", problems);
    await served.getByRole("link", { name: HOSTILE }).click();
    const offline = await site.open(pathToFileURL(join(folder, "page.html")).href, problems);
    for (const page of [served, offline]) {
      await shows(page, 20);
      await page.getByText("</script><b>secret</b>").first().waitFor();
      assert.ok((await page.locator(".who").textContent()).includes(HOSTILE));
      assert.ok((await page.title()).startsWith(HOSTILE));
      assert.equal(await page.locator("img[src=x]").count(), 0);
    }
    assert.deepEqual(
      await offline.evaluate(() =>
        performance.getEntriesByType("resource").filter(({ name }) => !name.startsWith("data:")),
      ),
      [],
    );
    assert.deepEqual(problems, []);
  });

  test("one script embeds every game in one page, each with its own interface", async () => {
    const tags = goldenReplays().map((file, index) => {
      copyFileSync(file, join(folder, `${index}.zst`));
      return `<terrarium-replay src="${index}.zst" tick="${10 + index}" theme="dark"></terrarium-replay>`;
    });
    writeFileSync(join(folder, "terrarium.js"), await (await fetch(`${site.url}terrarium.js`)).text());
    writeFileSync(
      join(folder, "blog.html"),
      `<!doctype html><script src="terrarium.js"></script>${tags.join("")}`,
    );
    const page = await site.open(`${host.url}blog.html`);
    for (const index of tags.keys()) await shows(page, 10 + index);
    const told = await page
      .locator("terrarium-replay")
      .first()
      .evaluate(async (element) => {
        const changed = new Promise((resolve) => element.addEventListener("tickchange", resolve));
        element.setAttribute("tick", "7");
        return [(await changed).detail.tick, (await element.toPng()).type];
      });
    assert.deepEqual(told, [7, "image/png"]);
    await shows(page, 11);
  });
});
