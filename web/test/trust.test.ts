import assert from "node:assert/strict";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, describe, test } from "node:test";
import { picture, Site, scratchFolder, shows, skipIfSlow, terrarium } from "./harness";

const ARTIST = `import terrarium.games.lunch.*;
public class Artist implements LunchPlayer {
  terrarium.player.Seat seat;
  public void start(terrarium.player.Seat seat) { this.seat = seat; }
  public LunchAction act(LunchView view) {
    seat.circle(0, 0, 20);
    System.out.println("<b>thinking</b> " + view.tick());
    if (view.tick() == 40) throw new IllegalStateException("out of ideas");
    return null;
  }
}`;

describe("notes, forks, and thin and damaged files in the viewer", { skip: skipIfSlow }, () => {
  const folder = scratchFolder();
  const file = (name: string) => join(folder, `${name}.replay.zst`);
  let site: Site;

  before(async () => {
    writeFileSync(join(folder, "Artist.java"), ARTIST);
    terrarium("run", "lunch", "-T", "900", "-p", `${folder}/Artist.java,idle,idle,idle`, "-o", file("art"));
    terrarium("run", "lunch", "-T", "900", "--thin", "-o", file("thin"));
    terrarium("fork", file("art"), "--at", "9", "--seat", "1=random", "-o", file("fork"));
    const whole = readFileSync(file("art"));
    writeFileSync(file("cut"), whole.subarray(0, whole.length / 2));
    site = await Site.serve(folder);
  });

  after(async () => {
    await site.close();
    rmSync(folder, { recursive: true });
  });

  test("a seat's switch hides its drawings and its log", async () => {
    const page = await site.open("/?replay=art.replay.zst&tick=5");
    await page.getByText("<b>thinking</b> 5", { exact: true }).waitFor();
    const drawn = await picture(page);
    await page.getByLabel("Notes of seat 0").uncheck();
    assert.notEqual(await picture(page), drawn);
    assert.equal(await page.getByText("thinking").count(), 0);
  });

  test("a fault's mark leads to its stack trace", async () => {
    const page = await site.open("/?replay=art.replay.zst&tick=0");
    await page.locator(".mark.fault").click();
    await shows(page, 40);
    await page.getByText(/out of ideas\s+at Artist.act\(Artist.java:8\)/).waitFor();
  });

  test("a fork names its parent and the seats that only repeat", async () => {
    const page = await site.open("/?replay=fork.replay.zst&tick=0");
    await page.getByText("forked from art.replay.zst at tick 9").waitFor();
    assert.equal(await page.getByText("repeats its recorded actions").count(), 1);
  });

  test("the server expands a thin file", async () => {
    await shows(await site.open("/?replay=thin.replay.zst&tick=700"), 700);
  });

  test("a cut file plays as far as it goes, and says what is missing", async () => {
    const page = await site.open("/?replay=cut.replay.zst&tick=200");
    await shows(page, 200);
    assert.match(await page.getByRole("status").first().textContent(), /cut short/);
  });
});
