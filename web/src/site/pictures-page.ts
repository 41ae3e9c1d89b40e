import type { Drawing } from "../draw/scene";
import { urlSource } from "../format/source";
import type { World } from "../format/world";
import { Session } from "../ui/session";
import { address, encodePath, remember } from "./api";
import type { Snapshot } from "./tournament/snapshot";

/** What the pictures need of the page. They are a script apart, which shares no state with this one. */
export interface PicturesPage {
  /** Whether answers are worked out when they are asked for, and are not files. */
  served: boolean;
  /** The reader's own player, or empty. */
  you: string;
  address: URLSearchParams;
  remember(key: string, value: string): void;
  /** All its answers are of one time. When the folder changes, the pictures are given another page. */
  ask<T>(name: string): Promise<T>;
  /** How the viewer would draw a replay. */
  drawingOf(replay: string): Promise<{ drawing?: Drawing; world: World }>;
}

/** The heat map's words and colours, on white. */
export interface HeatTable {
  title: string;
  caption: string;
  legend: [colour: string, meaning: string][];
  /** Each heading's lines. */
  columns: string[][];
  rows: { name: string; cells: { text: string; fill: string; ink: string }[] }[];
}

/** What the page needs of the pictures. */
export interface HeatMapSaver {
  saveHeatMap(table: HeatTable, format: "svg" | "png"): Promise<void>;
}

export function picturesPage(snapshot: Snapshot, served: boolean, you: string): PicturesPage {
  return {
    served,
    you,
    address,
    remember,
    ask: (name) => snapshot.ask(`picture-${name}`),
    async drawingOf(replay) {
      const ignore = () => {};
      const session = await Session.open(await urlSource(`replays/${encodePath(replay)}`), 0, ignore, ignore);
      session.close();
      return { drawing: session.drawing, world: session.replay.world };
    },
  };
}

/** Fetches the script that defines `<terrarium-pictures>`, and tells whether it came. */
export function loadPictures(): Promise<boolean> {
  return new Promise((resolve) => {
    const script = Object.assign(document.createElement("script"), { src: "pictures.js" });
    script.onload = script.onerror = () => {
      script.remove();
      resolve(!!customElements.get("terrarium-pictures"));
    };
    if (customElements.get("terrarium-pictures")) resolve(true);
    else document.head.append(script);
  });
}
