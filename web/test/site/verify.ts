import assert from "node:assert/strict";
import { copyFileSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { type Fixture, FROZEN, startServer } from "./fixture";

const WAITER = `import terrarium.games.lunch.*;
public class Waiter implements LunchPlayer {
  public LunchAction act(LunchView view) {
    while (view.tick() == 300 && !new java.io.File("GO").exists()) java.util.concurrent.locks.LockSupport.parkNanos(9000000);
    return null;
  }
}`;

export function verifyTests(fixture: Fixture): void {
  const [whole, file] = [join(fixture.root, "live.replay.zst"), join(fixture.folder, "a.replay.zst")];

  test("a live match has no Verify button until it is over", async (context) => {
    const [source, go] = [join(fixture.root, "Waiter.java"), join(fixture.root, "go")];
    writeFileSync(source, WAITER.replace("GO", go));
    const live = await startServer(
      "0",
      "run",
      "lunch",
      "-T",
      "600",
      "-p",
      source,
      "--no-timeout",
      "-o",
      whole,
      "--view",
    );
    context.after(live.stop);
    const page = await fixture.open(live.url);
    await page.getByText("Live", { exact: true }).waitFor();
    assert.equal(await page.getByRole("button", { name: "Verify" }).count(), 0);
    writeFileSync(go, "");
    await page.getByRole("button", { name: "Verify" }).click();
    await page.getByText(/^Verified: checksums passed; invariants passed; re-run passed\.$/).waitFor();
  });

  test("Verify says that a match is unfinished, and never vouches for the file that replaced it", async (context) => {
    const cut = join(fixture.root, "cut.replay.zst");
    const bytes = readFileSync(whole);
    writeFileSync(cut, bytes.subarray(0, 0.7 * bytes.length));
    await fixture.terrarium("repair", cut, "-o", file);
    context.after(() => rmSync(file));
    const page = await fixture.open("/?replay=a.replay.zst&tick=0");
    await page.getByRole("button", { name: "Verify" }).click();
    await page.getByText(/^Verified: .* ticks of an unfinished match/).waitFor();

    copyFileSync(`${FROZEN}/fork.replay.zst`, `${file}.new`);
    renameSync(`${file}.new`, file);
    await page.getByRole("button", { name: "Verify" }).click();
    await page.getByText("Not verified: Another file now has this name").waitFor();
    await page
      .locator("terrarium-replay")
      .evaluate((viewer) => viewer.setAttribute("src", `${viewer.src}?again`));
    await page.getByText("Not verified").waitFor({ state: "detached" });
    await page.getByRole("button", { name: "Verify" }).click();
    await page.getByText(/^Verified: checksums passed; invariants passed; re-run passed\.$/).waitFor();
  });
}
