import assert from "node:assert/strict";
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { promisify } from "node:util";
import type { Page } from "playwright-core";
import { below, Site, scratchFolder } from "../harness";

const JAR = resolve("../cli/target/terrarium.jar");
const execute = promisify(execFile);

export const FROZEN = "../samples/frozen/release-1";
export const CAUSE = "its worker <b>ran out</b> of memory";

const SLEEPER = `import terrarium.games.slather.*;
public class Sleeper implements SlatherPlayer { public SlatherAction act(SlatherView view) { return null; } }`;

/** A command that serves, on a port that another may take after it. */
export async function startServer(port: string, ...command: string[]) {
  const server = spawn("java", ["-jar", JAR, ...command, "--port", port, "--no-open"], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  const exit = once(server, "exit");
  const [url] = await once(createInterface(server.stdout), "line");
  const stop = () => {
    server.kill();
    return exit;
  };
  return { url: url as string, stop };
}

/** One server, on a round-robin of Slather, a tournament of Golf, and a few replays. */
export class Fixture {
  readonly root = scratchFolder();
  readonly folder = join(this.root, "served");
  readonly game = ["--game-path", join(this.root, "golf")];
  site: Site;
  private pages: Page[] = [];
  private thrown: string[] = [];

  async start(): Promise<void> {
    mkdirSync(this.folder);
    mkdirSync(join(this.root, "sleeper"));
    writeFileSync(join(this.root, "sleeper/Sleeper.java"), SLEEPER);
    for (const name of ["eater", "fork", "violation", "coins"])
      copyFileSync(`${FROZEN}/${name}.replay.zst`, join(this.folder, `${name}.replay.zst`));
    const serving = this.compileGolf().then(async () => {
      [this.site] = await Promise.all([Site.start("view", this.folder, ...this.game), this.playGolf()]);
    });
    await Promise.all([serving, this.playSlather("sleeper", [3, 6])]);
    // A match is lost only when its worker dies twice, which is slow to bring about.
    const { replay } = (await this.ask("library")).matches.find(
      ({ game, seed }) => game === "golf" && seed === "4",
    );
    rmSync(join(this.folder, replay));
    writeFileSync(
      join(this.folder, replay.replace(".replay.zst", ".failed.txt")),
      `The match on seed 4 was lost: ${CAUSE}\n`,
    );
  }

  async terrarium(...args: string[]): Promise<string> {
    return (await execute("java", ["-jar", JAR, ...args])).stdout;
  }

  playSlather(alice: string, cells: number[]): Promise<string> {
    const players = `{al: spreader, alice: ${alice}, hal: random}`;
    return this.play(
      "cup",
      `{game: slather, players: ${players}, lineups: round-robin, params: {cells: [${cells}], max-turns: 75}, seeds: 1..9}`,
    );
  }

  private async playGolf(): Promise<void> {
    const players = "{steady: {player: steady, settings: {club: iron}}, risky: risky, wild: wild}";
    await assert.rejects(
      this.play("open", `{game: golf, players: ${players}, seeds: 1..5}`, ...this.game),
      /broke an invariant/,
    );
  }

  private play(name: string, text: string, ...options: string[]): Promise<string> {
    const file = join(this.root, `${name}.yaml`);
    writeFileSync(file, text);
    return this.terrarium("tournament", file, "-o", join(this.folder, name), "-j", "1", ...options);
  }

  private async compileGolf(): Promise<void> {
    const services = join(this.game[1], "META-INF/services");
    mkdirSync(services, { recursive: true });
    writeFileSync(join(services, "terrarium.game.Game"), "Golf");
    writeFileSync(join(services, "terrarium.player.BuiltInPlayers"), "Golf$Golfers");
    await execute("javac", ["-proc:none", "-cp", JAR, "-d", this.game[1], "test/site/Golf.java"]);
  }

  ask = async (path: string) => (await fetch(`${this.site.url}api/${path}`)).json();

  async open(address: string): Promise<Page> {
    const page = await this.site.open("about:blank");
    page.on("pageerror", (error) => this.thrown.push(error.message));
    this.pages.push(page);
    await page.goto(below(this.site.url, address));
    return page;
  }

  /** Closes the pages, which would go on asking the server, and fails if any of them threw. */
  async closePages(): Promise<void> {
    await Promise.all(this.pages.splice(0).map((page) => page.close()));
    assert.deepEqual(this.thrown.splice(0), []);
  }

  async close(): Promise<void> {
    await this.site?.close();
    rmSync(this.root, { recursive: true });
  }
}

/** What a reader sees in each of some elements, in a line. */
export const lines = async (page: Page, selector: string) =>
  (await page.locator(selector).allInnerTexts()).map((text) => text.replace(/\s+/g, " ").trim());

export const counts = (page: Page, text: string) =>
  page.getByRole("status").getByText(text, { exact: true }).waitFor();

export const linkedReplays = (page: Page, selector: string): Promise<string[]> =>
  page
    .locator(selector)
    .evaluateAll((links) => links.map((link) => new URLSearchParams(link.search).get("replay")).sort());
