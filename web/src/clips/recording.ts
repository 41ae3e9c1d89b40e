import { drawPicture, type View } from "../draw/picture";
import { paceOf } from "../format/pace";
import { SMOOTH_TICKS_PER_SECOND } from "../ui/playhead";
import type { Session } from "../ui/session";
import { CAPTION_PIXELS, drawCaption } from "./caption";
import type { Format } from "./encoder";
import { loadEncoders } from "./load";

export interface Clip {
  format: Format;
  first: number;
  last: number;
  ticksPerSecond: number;
}

/** A GIF compresses poorly, so it is smaller and has fewer frames. Its delays are whole hundredths of a second. */
const FORMATS = {
  video: { framesPerSecond: 30, longestSide: 960 },
  gif: { framesPerSecond: 10, longestSide: 640 },
};
const SLICE_MS = 100;

/** Draws each frame as the stage would, and encodes them. It leaves the replay at some tick of the clip. */
export async function record(
  clip: Clip,
  { replay, journal, tracker }: Session,
  stage: View,
  onProgress: (share: number) => void,
  signal: AbortSignal,
): Promise<File> {
  const { framesPerSecond, longestSide } = FORMATS[clip.format];
  const { drawing, selection, follows, showsTrails } = stage;
  const camera = stage.camera.cropped();
  const scale = longestSide / Math.max(camera.width, camera.height);
  const even = (pixels: number) => 2 * Math.floor(pixels / 2);
  const canvas = Object.assign(document.createElement("canvas"), {
    width: even(camera.width * scale),
    height: even(camera.height * scale) + CAPTION_PIXELS,
  });
  const pen = canvas.getContext("2d", { alpha: false, willReadFrequently: clip.format === "gif" })!;
  const times = frameTimes(clip, framesPerSecond).filter((time) => replay.file.has(Math.ceil(time)));
  if (times.length === 0) throw new Error("All of these ticks are missing from the file.");
  const encoder = await (await loadEncoders())[clip.format](canvas, framesPerSecond);
  const pace = paceOf(signal, SLICE_MS);
  try {
    for (const [frame, wanted] of times.entries()) {
      await replay.seek(Math.ceil(wanted));
      const { tick } = replay.world;
      if (showsTrails) await tracker?.update(selection);
      const trails = tracker?.trails ?? [];
      const time = tick === Math.ceil(wanted) ? wanted : tick;
      pen.setTransform(scale, 0, 0, scale, 0, 0);
      drawPicture(pen, {
        replay,
        drawing,
        camera,
        time,
        selection,
        follows,
        trails,
        showsTrails,
        notes: journal.notesAt(tick),
      });
      pen.setTransform(1, 0, 0, 1, 0, canvas.height - CAPTION_PIXELS);
      drawCaption(pen, canvas.width, replay, drawing);
      await encoder.addFrame();
      onProgress(frame / times.length);
      await pace();
    }
  } catch (error) {
    await encoder.cancel();
    throw error;
  }
  const content = await encoder.finish();
  return new File([content], `${replay.header.game}-${clip.first}-${clip.last}${encoder.extension}`, {
    type: content.type,
  });
}

/** The moment that each frame shows. The first and last are the clip's own. */
function frameTimes({ first, last, ticksPerSecond }: Clip, framesPerSecond: number): number[] {
  const frames = 1 + Math.ceil(((last - first) * framesPerSecond) / ticksPerSecond);
  return Array.from({ length: frames }, (_, frame) => {
    const time = Math.min(last, first + (frame * ticksPerSecond) / framesPerSecond);
    return ticksPerSecond <= SMOOTH_TICKS_PER_SECOND ? time : Math.round(time);
  });
}
