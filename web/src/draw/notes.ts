import type { SeatNote } from "../format/replay";
import { Note_Type } from "../generated/replay_pb";
import { type Drawing, type Scene, seatColour } from "./scene";
import { caption, disc, ring, segment } from "./shapes";

const HALO = "#ffffffaa";

/** Draws what players drew, each in its seat's colour. */
export function drawNotes({ pen, camera }: Scene, notes: SeatNote[], drawing: Drawing): void {
  for (const { seat, type, text, numbers } of notes) {
    const [first = 0, second = 0, third = 0, fourth = 0] = numbers;
    const [x, y] = [camera.x(first), camera.y(second)];
    if (type === Note_Type.LABEL) caption(pen, text, x, y, 13, seatColour(seat, drawing));
    for (const [colour, width] of [
      [HALO, 4],
      [seatColour(seat, drawing), 2],
    ] as const) {
      if (type === Note_Type.POINT) disc(pen, x, y, 2 + width, colour);
      if (type === Note_Type.LINE) segment(pen, x, y, camera.x(third), camera.y(fourth), colour, width);
      if (type === Note_Type.CIRCLE) ring(pen, x, y, Math.abs(third) * camera.scale, colour, width);
    }
  }
}
