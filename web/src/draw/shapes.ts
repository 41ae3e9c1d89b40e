import { html, svg, type TemplateResult } from "lit";

type Pen = CanvasRenderingContext2D;

export const TURN = 2 * Math.PI;
export const INK = "#33261c";

/** SVG paths and their fills, in a box from -50 to 50. A part with no fill is a line. */
export type Sprite = [path: string, fill?: string][];

const paths = new Map<string, Path2D>();

/** The SVG path of an ellipse. */
export function oval(x: number, y: number, rx: number, ry = rx): string {
  return `M${x - rx} ${y}a${rx} ${ry} 0 1 0 ${2 * rx} 0a${rx} ${ry} 0 1 0 ${-2 * rx} 0z`;
}

/** Draws a sprite, outlined in ink, with its box `size` pixels across. */
export function stamp(pen: Pen, sprite: Sprite, x: number, y: number, size: number, angle = 0): void {
  pen.save();
  pen.translate(x, y);
  pen.rotate(angle);
  pen.scale(size / 100, size / 100);
  pen.lineWidth = 4;
  pen.lineJoin = pen.lineCap = "round";
  pen.strokeStyle = INK;
  for (const [data, fill] of sprite) {
    const path = paths.get(data) ?? new Path2D(data);
    paths.set(data, path);
    if (fill) {
      pen.fillStyle = fill;
      pen.fill(path);
    }
    pen.stroke(path);
  }
  pen.restore();
}

/** The same sprite, for a page. */
export function icon(sprite: Sprite): TemplateResult {
  return html`<svg viewBox="-50 -50 100 100" stroke=${INK} stroke-width="4" stroke-linejoin="round" aria-hidden="true">
    ${sprite.map(([data, fill]) => svg`<path d=${data} fill=${fill ?? "none"} />`)}
  </svg>`;
}

export function disc(pen: Pen, x: number, y: number, radius: number, fill: string): void {
  pen.beginPath();
  pen.arc(x, y, radius, 0, TURN);
  pen.fillStyle = fill;
  pen.fill();
}

/** A circle, or the first part of one, clockwise from the top. */
export function ring(
  pen: Pen,
  x: number,
  y: number,
  radius: number,
  colour: string,
  width: number,
  part = 1,
): void {
  pen.beginPath();
  pen.arc(x, y, radius, -TURN / 4, -TURN / 4 + part * TURN);
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.stroke();
}

export function segment(
  pen: Pen,
  x: number,
  y: number,
  toX: number,
  toY: number,
  colour: string,
  width: number,
): void {
  pen.beginPath();
  pen.moveTo(x, y);
  pen.lineTo(toX, toY);
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.stroke();
}

/** Centred text with a halo, so that it reads on any ground. */
export function caption(
  pen: Pen,
  text: string,
  x: number,
  y: number,
  size: number,
  colour = INK,
  halo = "#fffdf6",
): void {
  pen.font = `700 ${size}px system-ui, sans-serif`;
  pen.textAlign = "center";
  pen.textBaseline = "middle";
  pen.lineJoin = "round";
  pen.lineWidth = size / 3.5;
  pen.strokeStyle = halo;
  pen.strokeText(text, x, y);
  pen.fillStyle = colour;
  pen.fillText(text, x, y);
}

/** A fixed number from 0 to 1 for each whole number, to scatter scenery the same way every time. */
export function scatter(index: number): number {
  const mixed = Math.sin(index * 91.7 + 4.3) * 25_731.31;
  return mixed - Math.floor(mixed);
}
