import { type Drawing, seatColour } from "../draw/scene";
import type { Replay } from "../format/replay";

export const CAPTION_PIXELS = 28;
const GAP = 12;
const SWATCH = 10;

/** A bar with the tick, and as many seats and scores as fit. */
export function drawCaption(
  pen: CanvasRenderingContext2D,
  width: number,
  replay: Replay,
  drawing: Drawing,
): void {
  const middle = CAPTION_PIXELS / 2;
  pen.fillStyle = "#191d1a";
  pen.fillRect(0, 0, width, CAPTION_PIXELS);
  Object.assign(pen, { font: "13px system-ui", textBaseline: "middle", textAlign: "left" });
  pen.fillStyle = "#ffffff";
  pen.fillText(`Tick ${replay.world.tick}`, GAP, middle);
  let x = 2 * GAP + pen.measureText(`Tick ${replay.lastTick}0`).width;
  for (const [seat, { name }] of replay.header.seats.entries()) {
    const text = `${name} ${replay.world.score(seat)?.toLocaleString("en") ?? "none"}`;
    const end = x + SWATCH + 4 + pen.measureText(text).width;
    if (end > width) break;
    pen.fillStyle = seatColour(seat, drawing);
    pen.fillRect(x, middle - SWATCH / 2, SWATCH, SWATCH);
    pen.fillStyle = "#ffffff";
    pen.fillText(text, x + SWATCH + 4, middle);
    x = end + GAP;
  }
}
