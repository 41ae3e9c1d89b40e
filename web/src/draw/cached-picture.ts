type Pen = CanvasRenderingContext2D;

/** A picture that is slow to draw and seldom changes, kept on a canvas of its own. */
export class CachedPicture {
  private canvas?: HTMLCanvasElement;
  private drawnFor = "";

  /** Puts it at a pixel. It is drawn again only if its size or `key` has changed. */
  put(
    pen: Pen,
    x: number,
    y: number,
    size: { width: number; height: number },
    key: unknown,
    draw: (pen: Pen) => void,
  ): void {
    const density = pen.getTransform().a;
    const [width, height] = [Math.ceil(size.width * density), Math.ceil(size.height * density)];
    const wanted = `${width} ${height} ${density} ${key}`;
    this.canvas ??= document.createElement("canvas");
    if (wanted !== this.drawnFor) {
      const own = Object.assign(this.canvas, { width, height }).getContext("2d")!;
      own.scale(density, density);
      draw(own);
      this.drawnFor = wanted;
    }
    const onPixel = (place: number) => Math.round(place * density) / density;
    pen.drawImage(this.canvas, onPixel(x), onPixel(y), width / density, height / density);
  }
}
