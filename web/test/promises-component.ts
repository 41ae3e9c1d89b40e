/**
 * Runs in a page that has loaded terrarium.js, and lists what the component and the global object do, as lines of the
 * form `SUBJECT: FACT`. It is sent to the browser as text, so it can use nothing outside itself.
 */
export async function describeComponent(src: string): Promise<string[]> {
  const PROPERTIES =
    "src file tick selected autoplay autofocus follow bare playing lastTick live version".split(" ");
  const lines: string[] = [];
  const pause = () => new Promise((resolve) => setTimeout(resolve, 10));

  async function offer(line: string, holds: () => unknown): Promise<void> {
    for (const deadline = Date.now() + 10_000; Date.now() < deadline; await pause()) {
      try {
        if (await holds()) return void lines.push(line);
      } catch {
        return;
      }
    }
  }

  /** Adds a component to the page, and waits for it to load or fail. */
  async function add(attributes: Record<string, string>, properties = {}) {
    const element = Object.assign(document.createElement("terrarium-replay"), properties);
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
    element.style.height = "300px";
    const heard = new Set<string>();
    for (const name of ["load", "error", "tickchange", "selectchange", "statechange"]) {
      element.addEventListener(name, ({ detail }) => {
        heard.add(name);
        lines.push(`event ${name}: is sent`);
        for (const [key, value] of Object.entries(detail ?? {}))
          lines.push(`event ${name}: detail.${key} ${typeof value}`);
      });
    }
    document.body.replaceChildren(element);
    await offer("terrarium-replay: loads or fails", () => heard.has("load") || heard.has("error"));
    return element;
  }

  const file = await (await fetch(src)).blob();
  const plain = await add({ src, tick: "7", selected: "person:1", theme: "dark" });
  for (const name of plain.constructor.observedAttributes) lines.push(`attribute ${name}: is observed`);
  await offer("attribute src: names the replay", () => plain.lastTick === 200);
  await offer("attribute tick: is the tick shown", () => plain.tick === 7);
  await offer("attribute selected: sets the property", () => plain.selected === "person:1");
  for (const theme of ["dark", "light"]) {
    plain.setAttribute("theme", theme);
    await offer(`attribute theme: may be ${theme}`, () => getComputedStyle(plain).colorScheme === theme);
  }

  await offer("method seek: promises the tick", () => plain.seek(100).then(() => plain.tick === 100));
  await offer("method toPng: promises a PNG", () => plain.toPng().then(({ type }) => type === "image/png"));
  for (const [call, direction] of [["play()"], ["play(-1)", -1]] as const) {
    await plain.seek?.(100);
    plain.play?.(direction);
    await offer(`method ${call}: moves the tick`, () => Math.sign(plain.tick - 100) === (direction ?? 1));
  }
  await offer("method pause: stops playing", () => {
    plain.play();
    const wasPlaying = plain.playing;
    plain.pause();
    return wasPlaying && !plain.playing;
  });
  plain.tick = 30;
  await offer("property tick: can be set", () => plain.tick === 30);
  plain.selected = "monkey:0";
  await offer("property selected: can be set", () => lines.includes("event selectchange: is sent"));

  const switched = await add({ autoplay: "", autofocus: "", follow: "", bare: "" }, { file });
  for (const name of PROPERTIES) lines.push(`property ${name}: ${typeof switched[name]}`);
  await offer("property file: gives the replay", () => switched.lastTick === 200);
  await offer("attribute autoplay: plays", () => switched.tick > 0);
  await offer("attribute autofocus: takes the keyboard", () => document.activeElement === switched);
  for (const name of ["follow", "bare"])
    await offer(`attribute ${name}: sets the property`, () => switched[name] === true);

  await add({}, { file: new Blob(["not a replay"]) });

  for (const [name, value] of Object.entries(globalThis.terrarium ?? {}))
    lines.push(`global terrarium.${name}: ${typeof value}`);
  return lines;
}
