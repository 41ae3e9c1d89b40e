import type { Camera } from "./camera";

/** A CSS colour as the four bytes of an opaque pixel. */
export function pixelColour(pen: CanvasRenderingContext2D, colour: string): number {
  pen.fillStyle = colour;
  const [red, green, blue] = [1, 3, 5].map((at) =>
    Number.parseInt(String(pen.fillStyle).slice(at, at + 2), 16),
  );
  return 0xff000000 | (blue! << 16) | (green! << 8) | red!;
}

/**
 * A picture of tens of thousands of tiny shapes. A canvas takes longer over each call than
 * this takes over the shape's few pixels. Places are in the camera's pixels, and edges are smoothed.
 */
export class Pixels {
  private image?: ImageData;
  private pixels = new Int32Array();
  private width = 0;
  private density = 1;
  private left = 0;
  private top = 0;
  private right = 0;
  private bottom = 0;

  /** Starts a picture as large as the camera's, in one colour. */
  begin(pen: CanvasRenderingContext2D, camera: Camera, colour: number): void {
    const density = pen.getTransform().a;
    const [width, height] = [Math.ceil(camera.width * density), Math.ceil(camera.height * density)];
    if (this.image?.width !== width || this.image.height !== height) {
      this.image = new ImageData(width, height);
      this.pixels = new Int32Array(this.image.data.buffer);
    }
    this.pixels.fill(colour);
    Object.assign(this, { width, density, left: 0, top: 0, right: width, bottom: height });
  }

  /** Fills a square with a colour, and keeps all later shapes inside it. */
  confineTo(left: number, top: number, side: number, colour: number): void {
    this.left = Math.max(this.left, Math.round(left * this.density));
    this.top = Math.max(this.top, Math.round(top * this.density));
    this.right = Math.min(this.right, Math.round((left + side) * this.density));
    this.bottom = Math.min(this.bottom, Math.round((top + side) * this.density));
    for (let row = this.top; row < this.bottom; row++)
      this.pixels.fill(colour, row * this.width + this.left, row * this.width + this.right);
  }

  rectangle(x: number, y: number, width: number, height: number, colour: number, alpha: number): void {
    const { density, pixels } = this;
    const left = Math.max(this.left, x * density);
    const right = Math.min(this.right, (x + width) * density);
    const top = Math.max(this.top, y * density);
    const bottom = Math.min(this.bottom, (y + height) * density);
    if (left >= right || top >= bottom) return;
    for (let row = top | 0; row < bottom; row++) {
      const share = 256 * alpha * (Math.min(row + 1, bottom) - Math.max(row, top));
      for (let column = left | 0, at = row * this.width + column; column < right; column++, at++) {
        const covered = Math.min(column + 1, right) - Math.max(column, left);
        pixels[at] = blend(pixels[at]!, colour, (share * covered) | 0);
      }
    }
  }

  disc(x: number, y: number, radius: number, colour: number, alpha: number): void {
    const { density, pixels } = this;
    const centreX = x * density - 0.5;
    const centreY = y * density - 0.5;
    const outer = radius * density + 0.5;
    const innerSquared = outer > 1 ? (outer - 1) ** 2 : -1;
    const left = Math.max(this.left, Math.ceil(centreX - outer)) | 0;
    const right = Math.min(this.right, Math.ceil(centreX + outer)) | 0;
    const bottom = Math.min(this.bottom, Math.ceil(centreY + outer)) | 0;
    const full = (256 * alpha) | 0;
    for (let row = Math.max(this.top, Math.ceil(centreY - outer)) | 0; row < bottom; row++) {
      const dySquared = (row - centreY) * (row - centreY);
      for (let column = left, at = row * this.width + left; column < right; column++, at++) {
        const squared = (column - centreX) * (column - centreX) + dySquared;
        if (squared >= outer * outer) continue;
        const share = squared <= innerSquared ? full : (full * (outer - Math.sqrt(squared))) | 0;
        pixels[at] = blend(pixels[at]!, colour, share);
      }
    }
  }

  /** Replaces the pen's picture with this one. */
  end(pen: CanvasRenderingContext2D): void {
    pen.putImageData(this.image!, 0, 0);
  }
}

/** `share` is out of 256. Red and blue are mixed in one multiplication. */
function blend(under: number, over: number, share: number): number {
  const rest = 256 - share;
  const redBlue = (Math.imul(under & 0xff00ff, rest) + Math.imul(over & 0xff00ff, share)) >>> 8;
  const green = (Math.imul(under & 0xff00, rest) + Math.imul(over & 0xff00, share)) >>> 8;
  return 0xff000000 | (redBlue & 0xff00ff) | (green & 0xff00);
}
