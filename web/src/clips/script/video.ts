import {
  BufferTarget,
  CanvasSource,
  getFirstEncodableVideoCodec,
  Mp4OutputFormat,
  Output,
  QUALITY_HIGH,
  WebMOutputFormat,
} from "mediabunny";
import type { StartEncoder } from "../encoder";

/** An MP4, which slide programs take, or a WebM where the browser cannot write H.264. */
export const startVideo: StartEncoder = async (canvas, framesPerSecond) => {
  const { width, height } = canvas;
  const codec = await getFirstEncodableVideoCodec(["avc", "vp9", "vp8"], { width, height });
  if (!codec)
    throw new Error(
      isSecureContext
        ? "This browser cannot write videos. Save a GIF instead."
        : "Browsers write videos only in a page from https, localhost or a file. Save a GIF instead.",
    );
  const format = codec === "avc" ? new Mp4OutputFormat({ fastStart: "in-memory" }) : new WebMOutputFormat();
  const output = new Output({ format, target: new BufferTarget() });
  const source = new CanvasSource(canvas, { codec, bitrate: QUALITY_HIGH });
  output.addVideoTrack(source, { frameRate: framesPerSecond });
  await output.start();
  let frames = 0;
  return {
    extension: format.fileExtension,
    addFrame: () => source.add(frames++ / framesPerSecond, 1 / framesPerSecond),
    cancel: () => output.cancel(),
    async finish() {
      await output.finalize();
      return new Blob([output.target.buffer!], { type: format.mimeType });
    },
  };
};
