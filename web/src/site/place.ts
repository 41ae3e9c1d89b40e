/** Where the reader was on a list, so that Back and "All replays" return there. */
import { showAddress } from "./api";
import { store, stored } from "./storage";

const KEY = `library ${location.pathname}`;

interface Place {
  query: string;
  top: number;
}

const lastInLibrary = (): Place => JSON.parse(stored("sessionStorage", KEY) || '{"query":"","top":0}');

/** The library, with the filters that it last had in this tab. */
export const libraryAddress = () => `./${lastInLibrary().query}`;

/** For just before the page may be left. */
export function keepPlace(isLibrary: boolean): void {
  showAddress();
  history.replaceState({ ...history.state, top: scrollY }, "");
  if (isLibrary) store("sessionStorage", KEY, JSON.stringify({ query: location.search, top: scrollY }));
}

/** Scrolls there as the page grows, unless the reader acts first. */
export function returnToPlace(isLibrary: boolean): void {
  const last = lastInLibrary();
  const top = history.state?.top ?? (isLibrary && last.query === location.search ? last.top : 0);
  if (!top) return;
  const growth = new ResizeObserver(() => {
    scrollTo(0, top);
    if (Math.abs(scrollY - top) < 1) growth.disconnect();
  });
  growth.observe(document.body);
  for (const action of ["wheel", "keydown", "pointerdown"])
    addEventListener(action, () => growth.disconnect(), { once: true });
}
