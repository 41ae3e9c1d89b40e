import { html, nothing, type ReactiveControllerHost, type TemplateResult } from "lit";
import { createRef, ref } from "lit/directives/ref.js";
import { repeat } from "lit/directives/repeat.js";

/** Enough for the tallest panel. */
const ROWS_DRAWN = 44;
const ROWS_ABOVE = 6;
/** Browsers lay out nothing much taller. A longer list scrolls faster than its bar. */
const MAX_PIXELS = 8_000_000;

/** A scrolling list of any number of rows of one height. Only those near the view are in the page.
 * It is one stop for Tab: the arrows choose a row, and Enter presses it. */
export class LongList {
  private readonly scroller = createRef<HTMLElement>();
  private count = 0;
  private current = -1;
  private scrolled = 0;
  private viewPixels = 0;

  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly rowPixels: number,
  ) {}

  get rowsInView(): number {
    return Math.floor((this.scroller.value?.clientHeight ?? 0) / this.rowPixels);
  }

  render<T>(
    label: string,
    items: T[],
    row: (item: T) => TemplateResult,
    press: (item: T) => void,
  ): TemplateResult {
    this.count = items.length;
    const scrolled = Math.min(this.scrolled, Math.max(0, this.pixels - this.viewPixels));
    const top = scrolled * this.speed;
    const first = Math.max(0, Math.floor(top / this.rowPixels) - ROWS_ABOVE);
    const shift = scrolled + first * this.rowPixels - top;
    const drawn = items.slice(first, first + ROWS_DRAWN);
    const isDrawn = this.current >= first && this.current < first + drawn.length;
    const onKey = (event: KeyboardEvent) => {
      if (event.key === "Enter" && isDrawn) press(items[this.current]!);
      else this.move(event);
    };
    return html`<div class="list" role="listbox" aria-label=${label} tabindex="0" aria-activedescendant=${isDrawn ? `row-${this.current}` : nothing}
        ${ref(this.scroller)} @scroll=${this.onScroll} @keydown=${onKey}>
      <div .style=${`height: ${this.pixels}px; padding-top: ${Math.max(0, shift)}px; --row: ${this.rowPixels}px`}>
        ${repeat(
          drawn,
          (_, i) => first + i,
          (item, i) =>
            html`<div role="option" id="row-${first + i}" aria-selected=${first + i === this.current} @click=${() => {
              this.current = first + i;
              this.host.requestUpdate();
              // A drag over a row's text is to copy it.
              if (!getSelection()?.toString()) press(item);
            }}>${row(item)}</div>`,
        )}
      </div>
    </div>`;
  }

  /** If the chosen row has left the view, the keys start again from the top of that. */
  private move(event: KeyboardEvent): void {
    const { rowsInView, count } = this;
    const step = {
      ArrowDown: 1,
      ArrowUp: -1,
      PageDown: rowsInView,
      PageUp: -rowsInView,
      Home: -count,
      End: count,
    }[event.key];
    if (step === undefined) return;
    event.preventDefault();
    const top = Math.round((this.scrolled * this.speed) / this.rowPixels);
    const isInView = this.current >= top && this.current < top + rowsInView;
    this.current = Math.max(
      0,
      Math.min(count - 1, isInView || Math.abs(step) > 1 ? Math.max(top, this.current) + step : top),
    );
    if (this.current < top) this.scrollTo(this.current);
    else if (this.current >= top + rowsInView) this.scrollTo(this.current + 1 - rowsInView);
    this.host.requestUpdate();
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
