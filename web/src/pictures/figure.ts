import * as Plot from "@observablehq/plot";
import type { Palette } from "./palette";
import { FONT, FONT_SIZE, widthOf, wrapped } from "./text";

const PADDING = 16;
const LINE = 17;
const TITLE_SIZE = 15;
const RAMP_WIDTH = 300;
const RAMP_STEPS = 60;
const LEAST_PLOT_WIDTH = 180;

/** The width of a plot, two of which fit side by side on the page. */
export const PLOT_WIDTH = 542;

export interface Figure {
  title: string;
  /** How to read it. */
  caption: string;
  /** The matches that it was made from. */
  source: string;
  /** Colours with their meanings, or a scale from {@link ramp}. */
  legend: [colour: string, meaning: string][] | SVGSVGElement;
  plot: SVGSVGElement;
}

/** A plot without Plot's style element, which the server's content policy forbids. */
export function plot(options: Plot.PlotOptions): SVGSVGElement {
  const svg = Plot.plot({ width: PLOT_WIDTH, ...options, figure: false }) as SVGSVGElement;
  svg.querySelector("style")?.remove();
  for (const name of ["class", "font-family", "font-size"]) svg.removeAttribute(name);
  // A named group or frame with no role is announced as nothing useful.
  for (const group of svg.querySelectorAll("[aria-label]")) group.removeAttribute("aria-label");
  svg.setAttribute("overflow", "visible");
  return svg;
}

/** A plot that grows wider, if the labels in its margins would leave it too little. */
export const plotBetweenLabels = (options: Plot.PlotOptions & { marginLeft: number; marginRight: number }) =>
  plot({
    ...options,
    width: Math.max(PLOT_WIDTH, options.marginLeft + LEAST_PLOT_WIDTH + options.marginRight),
  });

/** The legend of a continuous colour scale. */
export function ramp(
  colour: Plot.ScaleOptions,
  [from, to]: [number, number],
  axis: Plot.ScaleOptions & { label: string },
): SVGSVGElement {
  const along = Plot.scale({
    x: { type: axis.type ?? "linear", domain: [from, to], range: [0, RAMP_STEPS] },
  });
  const at = (step: number): number => along.invert!(Math.min(step, RAMP_STEPS));
  const steps = Array.from({ length: RAMP_STEPS }, (_, step) => step);
  return plot({
    width: RAMP_WIDTH + 36 + widthOf([axis.label]),
    height: 32,
    marginTop: 2,
    marginBottom: 20,
    marginLeft: 20,
    marginRight: 16 + widthOf([axis.label]),
    color: colour,
    x: { ticks: 5, tickSize: 4, ...axis, label: null, domain: [from, to] },
    marks: [
      // Each step runs under the next, so that no seam shows.
      Plot.rect(steps, { x1: at, x2: (step) => at(step + 2), fill: (step) => at(step + 0.5) }),
      Plot.text([axis.label], { frameAnchor: "right", textAnchor: "start", dx: 12, text: (label) => label }),
    ],
  });
}

/** One image that needs nothing else: background, title, caption, legend, plot and source. */
export function compose({ title, caption, source, legend, plot }: Figure, palette: Palette): SVGSVGElement {
  const width = Math.max(PLOT_WIDTH, plot.width.baseVal.value);
  const parts: SVGElement[] = [];
  let y = PADDING - 4;

  function write(text: string, fill: string, size: number, weight = 400): void {
    for (const line of wrapped(text, width, size, weight)) {
      y += size + 5;
      parts.push(element("text", { x: PADDING, y, fill, "font-size": size, "font-weight": weight }, line));
    }
  }

  function place(inner: SVGSVGElement, indent = 0): void {
    parts.push(element("g", { transform: `translate(${PADDING + indent},${y})` }, inner));
    y += inner.height.baseVal.value;
  }

  function swatches(entries: [string, string][]): void {
    let x = width;
    for (const [fill, meaning] of entries) {
      const needed = 16 + widthOf([meaning]);
      if (x + needed > width) [x, y] = [0, y + LINE];
      parts.push(
        element("rect", { x: PADDING + x, y: y - 10, width: 11, height: 11, rx: 2, fill }),
        element("text", { x: PADDING + x + 16, y, fill: palette.ink }, meaning),
      );
      x += needed + 16;
    }
  }

  write(title, palette.ink, TITLE_SIZE, 700);
  write(caption, palette.faint, FONT_SIZE);
  y += Array.isArray(legend) ? 6 : 12;
  if (Array.isArray(legend)) swatches(legend);
  else place(legend);
  y += 12;
  place(plot, Math.round((width - plot.width.baseVal.value) / 2));
  y += 6;
  write(source, palette.faint, 11);

  const size = { width: width + 2 * PADDING, height: Math.ceil(y + PADDING - 2) };
  return element(
    "svg",
    {
      ...size,
      viewBox: `0 0 ${size.width} ${size.height}`,
      role: "group",
      "aria-label": title,
      color: palette.ink,
      "font-family": FONT,
      "font-size": FONT_SIZE,
    },
    element("rect", { ...size, fill: palette.background }),
    ...parts,
  );
}

function element<Tag extends keyof SVGElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, string | number>,
  ...children: (Node | string)[]
): SVGElementTagNameMap[Tag] {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  made.append(...children);
  return made;
}
