import { html } from "lit";
import { encodePath, link, request } from "../site/api";

export const watchButton = (replay: string, text = "Watch") =>
  html`<a class="button primary" href=${link({ replay })}>${text}</a>`;

export const replayUrl = (replay: string) => `replays/${encodePath(replay)}`;

/** The folder is part of the name, since `7.replay.zst` says little. */
export const fileNameOf = (replay: string) => replay.replace(/matches\/\w+\//, "").replaceAll("/", "-");

export const downloadButton = (replay: string) =>
  html`<a class="button" href=${replayUrl(replay)} download=${fileNameOf(replay)}>Download</a>`;

export async function fetchReplay(replay: string): Promise<File> {
  const response = await request(replayUrl(replay), { cache: "no-store" });
  return new File([await response.blob()], fileNameOf(replay));
}
