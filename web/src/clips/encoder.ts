/** What the viewer and `clips.js` agree on. That script holds the libraries, and is loaded when a clip is made. */

export type Format = "video" | "gif";

export interface Encoder {
  /** The ending of the file's name. */
  extension: string;
  /** Adds what the canvas shows now. */
  addFrame(): Promise<void>;
  finish(): Promise<Blob>;
  cancel(): Promise<void>;
}

export type StartEncoder = (canvas: HTMLCanvasElement, framesPerSecond: number) => Promise<Encoder>;

export type Encoders = Record<Format, StartEncoder>;

/** The event by which the script hands over its `Encoders`. */
export const ENCODERS_READY = "terrarium-encoders";
