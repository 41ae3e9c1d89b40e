import { html, LitElement, type PropertyValues } from "lit";
import { customElement, property, query } from "lit/decorators.js";
import uPlot from "uplot";
import plotStyles from "uplot/dist/uPlot.min.css";
import { type Drawing, seatColour } from "../draw/scene";
import type { Replay } from "../format/replay";
import { themed } from "./theme";

const HEIGHT = 116;
const AXIS = "#85897f";
const TOTAL = "#4f9c68";
const OWN_STYLES =
  ":host { display: block; contain: inline-size } .now { position: absolute; top: 0; bottom: 0; border-left: 1.5px solid var(--ink) } .u-over { cursor: pointer }";

const compact = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 3 });

/** One series of the summary, with a line at the present tick. It fires `go` with a tick. */
@customElement("terrarium-chart")
export class Chart extends LitElement {
  static override styles = themed(plotStyles, OWN_STYLES);

  @property({ attribute: false }) replay!: Replay;
  @property({ attribute: false }) drawing?: Drawing;
  @property({ attribute: false }) series = 0;
  @property({ attribute: false }) tick = 0;
  @query("div") private holder!: HTMLElement;

  private plot?: uPlot;
  private readonly now = Object.assign(document.createElement("span"), { className: "now" });
  private readonly resizes = new ResizeObserver(() =>
    this.plot?.setSize({ width: this.clientWidth, height: HEIGHT }),
  );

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
    const { label } = this.replay.schema.series[this.series]!;
    return html`<h2>${label}</h2><div role="img" aria-label="Chart of ${label}"></div>`;
  }

  override updated(changed: PropertyValues): void {
    if (!this.plot || changed.has("replay")) this.build();
    this.now.style.left = `${(100 * this.tick) / Math.max(1, this.replay.summary!.lastTick)}%`;
  }

  private build(): void {
    const summary = this.replay.summary!;
    const series = this.replay.schema.series[this.series]!;
    const unit = 10 ** (this.replay.world.table(series.kind).field(series.field)?.decimals ?? 0);
    const lines = summary.lines.filter((line) => line.series === this.series);
    const values = lines.map(({ steps }) => {
      let sum = 0n;
      return steps.map((step) => {
        sum += step;
        return Number(sum) / unit;
      });
    });
    const axis: uPlot.Axis = {
      stroke: AXIS,
      font: "11px system-ui",
      grid: { stroke: `${AXIS}30`, width: 1 },
      ticks: { show: false },
      values: (_, splits) => splits.map((split) => compact.format(split)),
    };
    this.plot?.destroy();
    this.plot = new uPlot(
      {
        width: this.clientWidth,
        height: HEIGHT,
        padding: [8, 12, 0, 0],
        legend: { show: false },
        cursor: { show: false },
        scales: { x: { time: false } },
        axes: [
          { ...axis, size: 22 },
          { ...axis, size: 40, space: 24 },
        ],
        series: [
          {},
          ...lines.map(({ id }) => ({
            stroke: series.perEntity ? seatColour(id, this.drawing) : TOTAL,
            width: 1.75,
            points: { show: false },
          })),
        ],
      },
      [summary.sampleTicks, ...values],
      this.holder,
    );
    const { over } = this.plot;
    over.append(this.now);
    over.onclick = ({ offsetX }) =>
      this.dispatchEvent(
        new CustomEvent("go", { detail: Math.round((offsetX / over.clientWidth) * summary.lastTick) }),
      );
  }
}
