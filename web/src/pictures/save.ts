import { download } from "../ui/download";

/** Pixels of a PNG for each of the picture's own: about 270 an inch across a page's text. */
const PNG_SCALE = 3;

/** The longest side of a canvas that every browser takes. */
const MAX_PNG_SIDE = 4096;

export async function save(svg: SVGSVGElement, format: "svg" | "png"): Promise<void> {
  const name = svg
    .getAttribute("aria-label")!
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, "-");
  const text = new XMLSerializer().serializeToString(svg);
  const file = format === "svg" ? new Blob([text], { type: "image/svg+xml" }) : await toPng(text);
  download(file, `${name}.${format}`);
}

async function toPng(svg: string): Promise<Blob> {
  // The server's content policy lets an image come from data:, and not from blob:.
  const image = Object.assign(new Image(), { src: `data:image/svg+xml,${encodeURIComponent(svg)}` });
  await image.decode();
  const scale = Math.min(PNG_SCALE, MAX_PNG_SIDE / Math.max(image.width, image.height));
  const canvas = new OffscreenCanvas(Math.floor(image.width * scale), Math.floor(image.height * scale));
  canvas.getContext("2d")!.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}
