import assert from "node:assert/strict";
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Site, scratchFolder, skipIfSlow, terrarium } from "./harness";

const STUCK = `import terrarium.games.lunch.*;
public class Stuck implements LunchPlayer {
  public LunchAction act(LunchView view) {
    System.out.println("tick " + view.tick());
    while (view.tick() == 3 && !new java.io.File("GO").exists()) java.util.concurrent.locks.LockSupport.parkNanos(9000000);
    if (view.tick() == 270) throw new IllegalStateException("planted");
    return null;
  }
}`;

for (const thin of [[], ["--thin"]]) {
  test(`run --view ${thin} shows the last tick before a stuck player, and saves the usual file`, {
    skip: skipIfSlow,
  }, async (context) => {
    const folder = scratchFolder();
    const [player, go, plain, watched] = ["Stuck.java", "go", "plain.zst", "watched.zst"].map((name) =>
      join(folder, name),
    );
    writeFileSync(player, STUCK.replace("GO", go));
    const command = [
      "run",
      "lunch",
      "-T",
      "400",
      "-s",
      "1",
      "--no-timeout",
      "-p",
      `${player},random`,
      ...thin,
    ];
    const site = await Site.start(...command, "-o", watched, "--view");
    context.after(() => site.close().then(() => rmSync(folder, { recursive: true })));
    const page = await site.open(site.url);
    await page.locator("output", { hasText: /\/ 2$/ }).waitFor();
    writeFileSync(go, "");
    await page.locator("output", { hasText: /\/ 400$/ }).waitFor();
    terrarium(...command, "-o", plain);
    while (!existsSync(watched)) await page.waitForTimeout(50);
    assert.ok(readFileSync(watched).equals(readFileSync(plain)));
  });
}
