// Times a tournament's pictures in Chromium against the real server, with an empty cache and then with a full one.
import { rmSync } from "node:fs";
import { Site, scratchFolder } from "./harness";

const cache = scratchFolder();
process.env.JAVA_TOOL_OPTIONS = `-XX:+UseSerialGC -Dterrarium.cache=${cache}`;
for (const state of ["empty cache", "full cache"]) {
  const site = await Site.serve(process.argv[2]);
  for (const visit of ["new server", "again"]) {
    const page = await site.open("about:blank");
    page.setDefaultTimeout(600_000);
    let start = performance.now();
    const since = () => ((performance.now() - start) / 1000).toFixed(1);
    await page.goto(`${site.url}?tournament=`);
    await page.locator("terrarium-picture svg").first().waitFor();
    const first = since();
    await page.locator(".waiting").last().waitFor({ state: "detached" });
    const rest = since();
    start = performance.now();
    await page.getByRole("button", { name: "Draw the maps" }).click();
    await page.locator("terrarium-maps svg").first().waitFor();
    console.log(
      `${state}, ${visit}: first picture ${first} s, all but the maps ${rest} s, maps ${since()} s more`,
    );
    await page.close();
  }
  await site.close();
}
rmSync(cache, { recursive: true });
