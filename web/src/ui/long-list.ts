import { html, type ReactiveControllerHost, type TemplateResult } from "lit";
import { createRef, ref } from "lit/directives/ref.js";
import { repeat } from "lit/directives/repeat.js";

/** Enough for the tallest panel. */
const ROWS_DRAWN = 44;
const ROWS_ABOVE = 6;
/** Browsers lay out nothing much taller. A longer list scrolls faster than its bar. */
const MAX_PIXELS = 8_000_000;

/** A scrolling list of any number of rows of one height. Only those near the view are in the page. */
export class LongList {
  private readonly scroller = createRef<HTMLElement>();
  private count = 0;
  private scrolled = 0;
  private viewPixels = 0;

  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly rowPixels: number,
  ) {}

  get rowsInView(): number {
    return Math.floor((this.scroller.value?.clientHeight ?? 0) / this.rowPixels);
  }

  render<T>(label: string, items: T[], row: (item: T) => TemplateResult): TemplateResult {
    this.count = items.length;
    const scrolled = Math.min(this.scrolled, Math.max(0, this.pixels - this.viewPixels));
    const top = scrolled * this.speed;
    const first = Math.max(0, Math.floor(top / this.rowPixels) - ROWS_ABOVE);
    const shift = scrolled + first * this.rowPixels - top;
    return html`<div class="list" role="group" aria-label=${label} tabindex="0" data-scrolls ${ref(this.scroller)} @scroll=${this.onScroll}>
      <div .style=${`height: ${this.pixels}px; padding-top: ${Math.max(0, shift)}px; --row: ${this.rowPixels}px`}>
        ${repeat(items.slice(first, first + ROWS_DRAWN), (_, i) => first + i, row)}
      </div>
    </div>`;
  }

  /** Puts a row at the top, as far as the list's ends allow. Call it after an update. */
  scrollTo(row: number): void {
    const scroller = this.scroller.value;
    if (!scroller) return;
    this.viewPixels = scroller.clientHeight;
    scroller.scrollTop = (row * this.rowPixels) / this.speed;
    this.onScroll();
  }

  private get pixels(): number {
    return Math.min(MAX_PIXELS, this.count * this.rowPixels);
  }

  private get speed(): number {
    return Math.max(1, (this.count * this.rowPixels - this.viewPixels) / (MAX_PIXELS - this.viewPixels));
  }

  private readonly onScroll = (): void => {
    const { scrollTop = 0, clientHeight = 0 } = this.scroller.value ?? {};
    if (scrollTop !== this.scrolled) this.host.requestUpdate();
    [this.scrolled, this.viewPixels] = [scrollTop, clientHeight];
  };
}
