import type { Interval } from "./answers";

export const FONT = "system-ui, 'Segoe UI', Helvetica, Arial, sans-serif";
export const FONT_SIZE = 12;

const ruler = document.createElement("canvas").getContext("2d")!;

/** The pixels that the widest of some texts takes. */
export function widthOf(texts: string[], size = FONT_SIZE, weight = 400): number {
  ruler.font = `${weight} ${size}px ${FONT}`;
  return Math.ceil(texts.reduce((most, text) => Math.max(most, ruler.measureText(text).width), 0));
}

/** Breaks a text between words. */
export function wrapped(text: string, width: number, size = FONT_SIZE, weight = 400): string[] {
  const lines: string[] = [];
  for (const word of text.split(" ")) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && widthOf([longer], size, weight) <= width) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}

export const spaced = (name: string) => name.replaceAll("_", " ");

export const amount = (value: number, decimals = 2) =>
  value.toLocaleString("en", { maximumFractionDigits: decimals }).replace("-", "−");

export const signed = (value: number, decimals = 2) =>
  value
    .toLocaleString("en", { maximumFractionDigits: decimals, signDisplay: "exceptZero" })
    .replace("-", "−");

/** For an axis: 12K for 12,000. */
export const compact = (value: number) =>
  value.toLocaleString("en", { notation: "compact", maximumSignificantDigits: 3 }).replace("-", "−");

export const counted = (count: number, one: string, many = `${one}s`) =>
  `${amount(count)} ${count === 1 ? one : many}`;

export const matchCount = (count: number) => counted(count, "match", "matches");

export const intervalText = ({ low, high }: Interval) =>
  low === null || high === null ? "no interval" : `95% interval ${amount(low)} to ${amount(high)}`;
