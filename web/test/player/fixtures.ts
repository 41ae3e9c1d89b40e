import { readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import type { Page } from "playwright-core";
import { NONE, walk } from "../../src/format/container";
import { forge } from "../forge";
import { goldenReplays, Site, scratchFolder, shows, terrarium } from "../harness";

/** Four of these log 100,800 lines. Seat 1 throws at ticks 1000 to 1149, and seat 2 eats nothing at tick 20. */
const CHATTY = `import terrarium.games.lunch.*;
public class Chatty implements LunchPlayer {
  static int[] plan = new int[3];
  int me;
  public void start(terrarium.player.Seat seat) { me = seat.number(); }
  public LunchAction act(LunchView view) {
    for (int i = 0; i < 12; i++) System.out.println("tick " + view.tick() + " seat " + me + " option " + i + ";");
    if (me == 1 && view.tick() >= 1000 && view.tick() < 1150) return choose(view.tick());
    return view.tick() == 20 && me == 2 ? LunchAction.EAT : LunchAction.moveTo(new Point(10 * me, 40));
  }
  LunchAction choose(int step) {
    return LunchAction.moveTo(new Point(plan[step], 0));
  }
}`;

/** The frame of the chunk that holds a tick. */
export const chunkAt = (file: Uint8Array, tick: number) =>
  walk(file).findLast((frame) => frame.seat === NONE && frame.tick !== NONE && frame.tick <= tick);

export function flipped(file: Uint8Array, tick: number): Uint8Array {
  const copy = Uint8Array.from(file);
  copy[chunkAt(file, tick).end - 9] ^= 1;
  return copy;
}

/** One folder, server and page for all the player's tests. It has each game's golden replay, `chatty`, and `large`. */
export class Fixtures {
  folder: string;
  site: Site;
  page: Page;

  async start(): Promise<void> {
    this.folder = scratchFolder();
    for (const file of goldenReplays()) this.write(basename(file, ".replay.zst"), readFileSync(file));
    const player = join(this.folder, "Chatty.java");
    writeFileSync(player, CHATTY);
    terrarium("run", "lunch", "-T", "2100", "-p", player, "-s", "3", "-o", this.path("chatty"));
    // Without compression it takes several MB, and so is fetched in parts.
    this.write(
      "large",
      forge(this.read("chatty"), () => {}),
    );
    this.site = await Site.start("view", this.folder, "--no-token");
    this.page = await this.site.open("/icon.svg");
  }

  async stop(): Promise<void> {
    await this.site.close();
    rmSync(this.folder, { recursive: true });
  }

  path(name: string): string {
    return join(this.folder, `${name}.replay.zst`);
  }

  read(name: string): Buffer {
    return readFileSync(this.path(name));
  }

  /** Puts a file in place at once, as a recording does. */
  write(name: string, content: Uint8Array): void {
    writeFileSync(join(this.folder, "next"), content);
    renameSync(join(this.folder, "next"), this.path(name));
  }

  async open(name: string, tick: number, select = ""): Promise<Page> {
    await this.page.goto(`${this.site.url}?replay=${name}.replay.zst&tick=${tick}&select=${select}`);
    await shows(this.page, tick);
    return this.page;
  }
}
