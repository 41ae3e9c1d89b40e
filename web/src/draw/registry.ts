/** The pictures that scripts on the page have registered, and what went wrong with those that failed to. */

export type CreateDrawing = Parameters<typeof terrarium.registerDrawing>[1];

/** What Chromium puts into a syntax error when an exported page adds its script. */
const APPEND_FAILED = "Failed to execute 'append' on 'Element': ";

const registered = new Map<string, CreateDrawing>();

/** Fires an event named after a game when that game's script registers or fails. */
export const registrations = new EventTarget();

const pageLoaded = new Promise((resolve) => {
  if (document.readyState === "complete") resolve(undefined);
  else addEventListener("load", resolve);
});

/** Offers the global `terrarium`, and watches the scripts that are marked with `data-game`. */
export function acceptDrawings(): void {
  Object.assign(globalThis, { terrarium: { registerDrawing } satisfies typeof terrarium });
  // A script that cannot be fetched tells only those who listen in the capturing phase.
  addEventListener("error", noteFailedScript, true);
}

/** Waits for a game's script, if the page has one, so that dots do not show before the picture. */
export async function scriptHasRun(game: string): Promise<void> {
  if (registered.has(game) || !hasScript(game)) return;
  await new Promise((resolve) => {
    registrations.addEventListener(game, resolve, { once: true });
    pageLoaded.then(resolve);
  });
}

/** How to make a game's picture, if a script is meant to. If that script failed, the result throws. */
export function registeredDrawing(game: string): CreateDrawing | undefined {
  const silent = `its script did not call terrarium.registerDrawing("${game}", …)`;
  return registered.get(game) ?? (hasScript(game) ? throwing(silent) : undefined);
}

function registerDrawing(game: string, create: CreateDrawing): void {
  const misuse = "registerDrawing takes the game's name, and a function that returns the drawing";
  registered.set(game, typeof create === "function" ? create : throwing(misuse));
  registrations.dispatchEvent(new Event(game));
}

function noteFailedScript(event: Event): void {
  const script = event instanceof ErrorEvent ? document.currentScript : event.target;
  if (!(script instanceof HTMLScriptElement) || !script.dataset.game) return;
  const { game } = script.dataset;
  const cause =
    event instanceof ErrorEvent
      ? `${game}.js:${event.lineno}: ${String(event.error ?? event.message).replace(APPEND_FAILED, "")}`
      : `${script.getAttribute("src")} could not be fetched`;
  registerDrawing(game, throwing(cause));
}

function hasScript(game: string): boolean {
  return [...document.scripts].some((script) => script.dataset.game === game);
}

function throwing(cause: string): CreateDrawing {
  return () => {
    throw cause;
  };
}
