import type { Drawing } from "../draw/scene";
import { urlSource } from "../format/source";
import type { World } from "../format/world";
import { Session } from "../ui/session";
import { address, ask, encodePath, remember } from "./api";

/** What the pictures need of the page. They are a script apart, which shares no state with this one. */
export interface PicturesPage {
  /** Whether answers are worked out when they are asked for, and are not files. */
  served: boolean;
  address: URLSearchParams;
  remember(key: string, value: string): void;
  ask<T>(name: string): Promise<T>;
  /** How the viewer would draw a replay. */
  drawingOf(replay: string): Promise<{ drawing?: Drawing; world: World }>;
}

export function picturesPage(folder: string, served: boolean): PicturesPage {
  return {
    served,
    address,
    remember,
    ask: (name) => ask(`tournament/${folder && `${encodePath(folder)}/`}picture-${name}`),
    async drawingOf(replay) {
      const ignore = () => {};
      const session = await Session.open(await urlSource(`replays/${encodePath(replay)}`), 0, ignore, ignore);
      session.close();
      return { drawing: session.drawing, world: session.replay.world };
    },
  };
}

/** Fetches the script that defines `<terrarium-pictures>`. */
export function loadPictures(): Promise<unknown> {
  return new Promise((onload, onerror) =>
    document.head.append(
      Object.assign(document.createElement("script"), { src: "pictures.js", onload, onerror }),
    ),
  );
}
