import { applyPalette, GIFEncoder, quantize } from "gifenc";
import type { StartEncoder } from "../encoder";

export const startGif: StartEncoder = async (canvas, framesPerSecond) => {
  const { width, height } = canvas;
  const gif = GIFEncoder();
  return {
    extension: ".gif",
    async addFrame() {
      const { data } = canvas.getContext("2d")!.getImageData(0, 0, width, height);
      const palette = quantize(data, 256);
      gif.writeFrame(applyPalette(data, palette), width, height, { palette, delay: 1000 / framesPerSecond });
    },
    async cancel() {},
    async finish() {
      gif.finish();
      return new Blob([gif.bytes()], { type: "image/gif" });
    },
  };
};
