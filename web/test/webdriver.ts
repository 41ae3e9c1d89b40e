import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { Builder } from "selenium-webdriver";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { programPath } from "./harness";

/** Playwright drives only its own builds of these browsers, so WebDriver drives the system's. */
export const OTHER_BROWSERS = [
  {
    name: "Firefox",
    command: ["geckodriver"],
    capabilities: {
      browserName: "firefox",
      "moz:firefoxOptions": { binary: programPath("firefox-esr"), args: ["-headless"] },
    },
  },
  {
    name: "WebKit",
    command: ["xvfb-run", "--auto-servernum", "--server-args=-screen 0 1400x1000x24", "WebKitWebDriver"],
    capabilities: { browserName: "MiniBrowser" },
  },
];

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

export async function launch({ command: [program, ...args], capabilities }) {
  const port = await freePort();
  // Under the C locale WebKit gives a language that its own Intl rejects, which stops uPlot.
  const env = { ...process.env, LC_ALL: "en_US.UTF-8", LANGUAGE: "en_US" };
  const service = spawn(program, [...args, `--port=${port}`], { stdio: "ignore", detached: true, env });
  const stop = () => process.kill(-service.pid);
  try {
    const url = `http://127.0.0.1:${port}`;
    await waitForServer(url, 60_000);
    const driver = await new Builder().usingServer(url).withCapabilities(capabilities).build();
    await driver.manage().window().setRect({ width: 1280, height: 900 });
    return { driver, close: () => driver.quit().finally(stop) };
  } catch (error) {
    stop();
    throw error;
  }
}
