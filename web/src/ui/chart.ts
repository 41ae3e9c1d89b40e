import { html, LitElement, type PropertyValues } from "lit";
import { customElement, property, query } from "lit/decorators.js";
import uPlot from "uplot";
import plotStyles from "uplot/dist/uPlot.min.css";
import type { ChartData } from "./chart-data";
import { themed } from "./theme";

const HEIGHT = 116;
const LABEL_PIXELS = 16;
const AXIS = "#85897f";
const OWN_STYLES =
  ":host { display: block; contain: inline-size } :host(.field) h2 { text-transform: none; letter-spacing: 0; font-size: 12.5px } .now { position: absolute; top: 0; bottom: 0; border-left: 1.5px solid var(--ink) } .u-over { cursor: pointer }";

const compact = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 4 });

/** Lines over the whole match, with a rule at the present tick. It fires `go` with a tick. */
@customElement("terrarium-chart")
export class Chart extends LitElement {
  static override styles = themed(plotStyles, OWN_STYLES);

  @property({ attribute: false }) data!: ChartData;
  @property({ attribute: false }) tick = 0;
  @query("div") private holder!: HTMLElement;

  private plot?: uPlot;
  private readonly now = Object.assign(document.createElement("span"), { className: "now" });
  private readonly resizes = new ResizeObserver(() => this.plot?.setSize(this.size));

  override connectedCallback(): void {
    super.connectedCallback();
    this.resizes.observe(this);
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.resizes.disconnect();
    this.plot?.destroy();
    this.plot = undefined;
  }

  override render() {
    return html`<h2>${this.data.title}</h2><div role="img" aria-label="Chart of ${this.data.title}"></div>`;
  }

  override updated(changed: PropertyValues): void {
    if (!this.plot || changed.has("data")) this.build();
    this.now.style.left = `${(100 * this.tick) / this.lastTick}%`;
  }

  private get lastTick(): number {
    return Math.max(1, this.data.ticks.at(-1) ?? 0);
  }

  private get size() {
    return {
      width: this.clientWidth,
      height: Math.max(HEIGHT, 30 + LABEL_PIXELS * (this.data.labels?.length ?? 0)),
    };
  }

  private build(): void {
    const { ticks, lines, labels } = this.data;
    const axis: uPlot.Axis = {
      stroke: AXIS,
      font: "11px system-ui",
      grid: { stroke: `${AXIS}30`, width: 1 },
      ticks: { show: false },
      values: (_, splits) => splits.map((split) => compact.format(split)),
    };
    const labelled = labels && { size: 90, splits: labels.map((_, i) => i), values: () => labels, space: 1 };
    this.plot?.destroy();
    this.plot = new uPlot(
      {
        ...this.size,
        padding: [8, 12, 0, 0],
        legend: { show: false },
        cursor: { show: false },
        scales: {
          x: { time: false, range: [0, this.lastTick] },
          y: labels ? { range: [-0.5, labels.length - 0.5] } : {},
        },
        axes: [
          { ...axis, size: 22 },
          { ...axis, size: 44, space: 24, ...labelled },
        ],
        series: [
          {},
          ...lines.map(({ colour }) => ({
            stroke: colour,
            width: 1.75,
            points: { show: false },
            ...(labels && { paths: uPlot.paths.stepped!({ align: 1 }) }),
          })),
        ],
      },
      [ticks, ...lines.map(({ values }) => values)],
      this.holder,
    );
    const { over } = this.plot;
    over.append(this.now);
    over.onclick = ({ offsetX }) =>
      this.dispatchEvent(
        new CustomEvent("go", { detail: Math.round((offsetX / over.clientWidth) * this.lastTick) }),
      );
  }
}
