import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readdirSync, readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { type Browser, chromium, type Page } from "playwright-core";

export const JAR = resolve("../cli/target/terrarium.jar");

// None of these JVMs lives long enough to repay the optimising compiler.
process.env.JAVA_TOOL_OPTIONS = "-XX:+UseSerialGC -XX:TieredStopAtLevel=1";

export const replaysIn = (sample: string) =>
  readdirSync(`../samples/${sample}`)
    .filter((name) => name.endsWith(".replay.zst"))
    .map((name) => resolve("../samples", sample, name));

export const goldenReplays = () => replaysIn("golden");

export const scratchFolder = () => mkdtempSync(join(tmpdir(), "terrarium-"));

export function terrarium(...args: string[]): string {
  return execFileSync("java", ["-jar", JAR, ...args], {
    encoding: "utf8",
    maxBuffer: 1 << 29,
    stdio: "pipe",
  });
}

export const programPath = (...names: string[]) =>
  (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((folder) => names.map((name) => join(folder, name)))
    .find(existsSync);

const chromiumPath = programPath("chromium", "chromium-browser", "google-chrome");

/** Why browser tests are skipped. In CI they never are. */
export const skip = !chromiumPath && !process.env.CI && "Chromium is not on the PATH";

export async function startServer(command: string[], port: string): Promise<[ChildProcess, string]> {
  const quiet = command[0] === "class" ? [] : ["--no-open"];
  const server = spawn("java", ["-jar", JAR, ...command, "--port", port, ...quiet], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  const lines = createInterface(server.stdout);
  const [url] = await Promise.race([once(lines, "line"), once(lines, "close")]);
  if (!url) throw new Error(`'${command.join(" ")}' printed no address`);
  return [server, url];
}

/** An address on a server, where a first slash stands for the server's own path. */
export const below = (server: string, address: string) => new URL(address.replace(/^\//, "./"), server).href;

/** The real server on a folder, and a real browser. */
export class Site {
  private constructor(
    private server: ChildProcess,
    private readonly command: string[],
    private readonly browser: Browser,
    readonly url: string,
  ) {}

  static serve(folder: string): Promise<Site> {
    return Site.start("view", folder);
  }

  /** Runs a command that serves the viewer. */
  static async start(...command: string[]): Promise<Site> {
    const browser = await chromium.launch({
      executablePath: chromiumPath ?? "chromium",
      args: [
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync",
        "--disable-quic",
      ],
    });
    const [server, url] = await startServer(command, "0");
    return new Site(server, command, browser, url);
  }

  /** Stops the server as Ctrl-C does, and leaves the pages open. */
  async interrupt(): Promise<void> {
    this.server.kill("SIGINT");
    await once(this.server, "exit");
  }

  /** Starts the server again at its address, after `interrupt`. It must have no token. */
  async resume(): Promise<void> {
    [this.server] = await startServer(this.command, new URL(this.url).port);
  }

  /** Opens an address. Whatever the page throws or is refused goes into `problems`. */
  async open(address: string, problems: string[] = []): Promise<Page> {
    const page = await this.browser.newPage({ viewport: { width: 1280, height: 800 } });
    page.setDefaultTimeout(15_000);
    page.on("pageerror", (error) => problems.push(error.message));
    page.on("console", (message) => message.type() === "error" && problems.push(message.text()));
    await page.goto(below(this.url, address));
    return page;
  }

  async close(): Promise<void> {
    await this.browser.close();
    this.server.kill();
  }
}

/** Waits until the viewer shows a tick. */
export function shows(page: Page, tick: number): Promise<void> {
  return page.locator("output", { hasText: new RegExp(`^${tick} /`) }).waitFor();
}

export const picture = (page: Page) =>
  page.locator("terrarium-stage canvas").evaluate((canvas) => canvas.toDataURL());

/** Does something that saves a file, and keeps that file in a folder. */
export async function saved(page: Page, folder: string, action: () => Promise<unknown>): Promise<string> {
  const [download] = await Promise.all([page.waitForEvent("download", { timeout: 120_000 }), action()]);
  const file = join(folder, download.suggestedFilename());
  await download.saveAs(file);
  return file;
}

/** A host of files that knows nothing of Terrarium, and ignores Range. */
export async function staticHost(folder: string) {
  const host = createServer((request, response) => {
    const file = join(
      folder,
      decodeURIComponent(new URL(request.url, "http://host").pathname).replace(/\/$/, "/index.html"),
    );
    response
      .setHeader("Content-Length", existsSync(file) ? statSync(file).size : 0)
      .writeHead(
        existsSync(file) ? 200 : 404,
        file.endsWith(".css")
          ? { "Content-Type": "text/css" }
          : file.endsWith(".svg")
            ? { "Content-Type": "image/svg+xml" }
            : {},
      )
      .end(existsSync(file) ? readFileSync(file) : "");
  }).listen(0, "127.0.0.1");
  await once(host, "listening");
  return { url: `http://127.0.0.1:${host.address().port}/`, close: () => host.close().closeAllConnections() };
}

/** As `skip`, for the suites that take too long for every build. */
export const skipIfSlow = skip || (!process.env.CI && "It is slow, and runs when CI is set");
