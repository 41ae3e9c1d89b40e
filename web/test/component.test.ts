import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { Site, skip } from "./harness";

const SNAPSHOT = "../samples/snapshot/component.txt";

/** Uses the component as the manual says. It is sent to the browser as text, so it can use nothing outside itself. */
async function useComponent(src: string): Promise<string[]> {
  const EVENTS = ["load", "error", "tickchange", "selectchange"];
  const MEMBERS =
    "src file tick selected autoplay autofocus follow bare playing lastTick live version play pause seek toPng";
  const lines = new Set<string>();

  async function until(holds: () => unknown): Promise<void> {
    for (const deadline = Date.now() + 10_000; !holds(); await new Promise((next) => setTimeout(next, 10)))
      if (Date.now() > deadline) throw new Error(`Never true: ${holds}`);
  }

  async function add(attributes: Record<string, string>, properties = {}) {
    const element = Object.assign(document.createElement("terrarium-replay"), properties);
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
    element.style.height = "300px";
    const heard = new Set<string>();
    for (const name of EVENTS) {
      element.addEventListener(name, ({ detail }) => {
        heard.add(name);
        lines.add(`event ${name}`);
        for (const [key, value] of Object.entries(detail ?? {}))
          lines.add(`event ${name}: detail.${key} ${typeof value}`);
      });
    }
    document.body.replaceChildren(element);
    await until(() => heard.has("load") || heard.has("error"));
    return element;
  }

  const plain = await add({ src, tick: "7", selected: "person:1" });
  await until(() => plain.lastTick === 200 && plain.tick === 7 && plain.selected === "person:1");
  for (const theme of ["dark", "light"]) {
    plain.setAttribute("theme", theme);
    await until(() => getComputedStyle(plain).colorScheme === theme);
  }
  lines.add(`toPng() gives ${(await plain.toPng()).type}`);
  for (const direction of [undefined, -1]) {
    await plain.seek(100);
    plain.play(direction);
    await until(() => plain.playing && Math.sign(plain.tick - 100) === (direction ?? 1));
    plain.pause();
    await until(() => !plain.playing);
  }
  Object.assign(plain, { tick: 30, selected: "monkey:0" });
  await until(() => plain.tick === 30 && lines.has("event selectchange"));

  const file = await (await fetch(src)).blob();
  const switched = await add({ autoplay: "", autofocus: "", follow: "", bare: "" }, { file });
  await until(
    () => switched.tick > 0 && document.activeElement === switched && switched.follow && switched.bare,
  );
  for (const name of switched.constructor.observedAttributes) lines.add(`attribute ${name}`);
  for (const name of MEMBERS.split(" ")) lines.add(`member ${name}: ${typeof switched[name]}`);

  await add({}, { file: new Blob(["not a replay"]) });
  for (const [name, value] of Object.entries(globalThis.terrarium ?? {}))
    lines.add(`global terrarium.${name}: ${typeof value}`);
  return [...lines].sort();
}

test("the component works as the manual says, and is as the snapshot lists it", { skip }, async (context) => {
  const site = await Site.serve("../samples/frozen/release-1");
  context.after(() => site.close());
  const page = await site.open("/");
  const today = `${(await page.evaluate(useComponent, "replays/fork.replay.zst")).join("\n")}\n`;

  if (process.env.TERRARIUM_UPDATE_SNAPSHOT) writeFileSync(SNAPSHOT, today);
  assert.equal(today, readFileSync(SNAPSHOT, "utf8"), "If this change is meant, run samples/update-snapshot");
});
