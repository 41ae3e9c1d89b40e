import type { ReplayElement } from "../ui/replay-element";
import { CopyLink } from "./copy-link";

/** Ties an exported page's replay to the address: `#tick=N&select=KIND:ID` opens it paused there. */
export function connectExportedPage(): void {
  const viewer = document.querySelector<ReplayElement>("terrarium-replay[data-whole-page]");
  if (!viewer) return;
  const obey = () => {
    const address = new URLSearchParams(location.hash.slice(1));
    viewer.autoplay = !address.has("tick");
    viewer.selected = address.get("select") ?? "";
    if (viewer.autoplay) return viewer.play();
    viewer.pause();
    viewer.seek(Number(address.get("tick")));
  };
  obey();
  addEventListener("hashchange", obey);
  const link = () => {
    const { tick, selected } = viewer;
    return `#${new URLSearchParams({ tick: String(tick), ...(selected && { select: selected }) })}`;
  };
  viewer.append(Object.assign(new CopyLink(), { slot: "tools", link }));
}
