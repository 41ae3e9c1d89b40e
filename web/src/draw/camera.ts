export interface Point {
  x: number;
  y: number;
}

/** A rectangle in the game's own units. */
export interface Bounds {
  left: number;
  right: number;
  /** The y at the top of the picture, which is the greater one where y points up. */
  top: number;
  bottom: number;
}

const MAX_ZOOM = 40;

/** Maps the game's units to the pixels of a canvas. At zoom 1 the whole world fits. */
export class Camera {
  zoom = 1;
  width = 1;
  height = 1;
  /** 1 where y points down the picture, and -1 where it points up. */
  readonly down: number;
  private centre: Point = { x: 0, y: 0 };

  constructor(private readonly bounds: Bounds) {
    this.down = Math.sign(bounds.bottom - bounds.top);
    this.confine();
  }

  /** Pixels per unit. */
  get scale(): number {
    const { left, right, top, bottom } = this.bounds;
    return this.zoom * Math.min(this.width / (right - left), this.height / Math.abs(bottom - top));
  }

  x(x: number): number {
    return this.width / 2 + (x - this.centre.x) * this.scale;
  }

  y(y: number): number {
    return this.height / 2 + (y - this.centre.y) * this.scale * this.down;
  }

  toWorld(pixel: Point): Point {
    return {
      x: this.centre.x + (pixel.x - this.width / 2) / this.scale,
      y: this.centre.y + ((pixel.y - this.height / 2) / this.scale) * this.down,
    };
  }

  pan(dxPixels: number, dyPixels: number): void {
    this.centre = this.toWorld({ x: this.width / 2 - dxPixels, y: this.height / 2 - dyPixels });
    this.confine();
  }

  lookAt(point: Point): void {
    this.centre = point;
    this.confine();
  }

  /** Takes another's zoom and middle, as far as this one's world allows. */
  match(other: Camera): void {
    this.zoom = other.zoom;
    this.lookAt(other.centre);
  }

  /** Zooms while keeping what is under a pixel in place. */
  zoomBy(factor: number, pixel: Point = { x: this.width / 2, y: this.height / 2 }): void {
    const anchor = this.toWorld(pixel);
    this.zoom = Math.min(MAX_ZOOM, Math.max(1, this.zoom * factor));
    this.pan(pixel.x - this.x(anchor.x), pixel.y - this.y(anchor.y));
  }

  /** A copy without the margins that a world of another shape leaves. */
  cropped(): Camera {
    const { left, right, top, bottom } = this.bounds;
    const copy = new Camera(this.bounds);
    copy.width = Math.min(this.width, (right - left) * this.scale);
    copy.height = Math.min(this.height, Math.abs(bottom - top) * this.scale);
    copy.zoom = this.scale / copy.scale;
    copy.lookAt(this.centre);
    return copy;
  }

  private confine(): void {
    const { left, right, top, bottom } = this.bounds;
    const within = (value: number, from: number, to: number) => {
      const middle = (from + to) / 2;
      const play = (Math.abs(to - from) / 2) * (1 - 1 / this.zoom);
      return Math.min(middle + play, Math.max(middle - play, value));
    };
    this.centre = { x: within(this.centre.x, left, right), y: within(this.centre.y, top, bottom) };
  }
}
