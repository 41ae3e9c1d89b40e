import { copyFileSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { test } from "node:test";
import type { Page } from "playwright-core";
import { below, goldenReplays, Site, scratchFolder, shows, terrarium } from "../harness";

export const MESSAGE = `${"the plan has no step for this, ".repeat(12)}THE END`;

/** It eats in plain sight. Seat 1 throws at tick 1. */
const CARELESS = `import terrarium.games.lunch.*;
public class Careless implements LunchPlayer {
  public LunchAction act(LunchView view) {
    if (view.tick() < 40) System.out.println("thinking at " + view.tick());
    if (view.seat() == 1 && view.tick() == 1) fail(3);
    return view.bag().held() != null ? LunchAction.EAT : LunchAction.takeOut(Item.COOKIE);
  }
  void fail(int depth) {
    if (depth > 0) fail(depth - 1);
    throw new IllegalStateException("${MESSAGE}");
  }
}`;

/** A folder with the golden replays, `careless` and its `fork`, served with one check. */
export class Fixture {
  readonly folder = scratchFolder();
  readonly served = join(this.folder, "served");
  readonly check = join(this.folder, "hundredth.sql");
  site: Site;

  async start(): Promise<void> {
    mkdirSync(this.served);
    for (const file of goldenReplays()) copyFileSync(file, join(this.served, basename(file)));
    const player = join(this.folder, "Careless.java");
    writeFileSync(player, CARELESS);
    terrarium("run", "lunch", "-T", "600", "-p", player, "-s", "3", "-o", this.path("careless"));
    terrarium("fork", this.path("careless"), "--at", "12", "--seat", "2=random", "-o", this.path("fork"));
    writeFileSync(
      this.check,
      "SELECT tick, '<b>late</b>' AS why FROM person WHERE id = 0 AND tick IN (250, 450)",
    );
    this.site = await Site.start("view", this.served, "--check", this.check);
  }

  async stop(): Promise<void> {
    await this.site.close();
    rmSync(this.folder, { recursive: true });
  }

  path(name: string): string {
    return join(this.served, `${name}.replay.zst`);
  }

  read(name: string): Buffer {
    return readFileSync(this.path(name));
  }

  write(name: string, content: Uint8Array): void {
    writeFileSync(join(this.folder, "next"), content);
    renameSync(join(this.folder, "next"), this.path(name));
  }

  async open(page: Page, name: string, tick: number, more = ""): Promise<void> {
    await page.goto(below(this.site.url, `?replay=${name}.replay.zst&tick=${tick}${more}`));
    await shows(page, tick);
  }

  /** A test in a page of its own, at a desktop's width unless it is given others. */
  test(name: string, work: (page: Page) => Promise<void>, widths = [1280]): void {
    for (const width of widths) {
      test(widths.length > 1 ? `${name}, at ${width} pixels` : name, async (context) => {
        const page = await this.site.open("/icon.svg");
        context.after(() => page.close());
        page.on("dialog", (question) => question.accept());
        await page.setViewportSize({ width, height: 800 });
        await work(page);
      });
    }
  }
}

export const BOTH_WIDTHS = [1280, 390];

export async function press(page: Page, ...keys: string[]): Promise<void> {
  for (const key of keys) await page.keyboard.press(key);
}
