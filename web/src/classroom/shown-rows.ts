import { html, nothing, type ReactiveControllerHost } from "lit";
import { repeat } from "lit/directives/repeat.js";

const ROWS = 30;

/** The start of a list that grows all term, and a button for more. */
export class ShownRows {
  private count = ROWS;

  constructor(private readonly host: ReactiveControllerHost) {}

  render<Item extends { id: number }>(items: Item[], row: (item: Item) => unknown, ifEmpty: string) {
    if (items.length === 0) return html`<p class="empty">${ifEmpty}</p>`;
    const more = () => {
      this.count += ROWS;
      this.host.requestUpdate();
    };
    return html`<ul class="stack">${repeat(items.slice(0, this.count), ({ id }) => id, row)}</ul>
      ${items.length > this.count ? html`<p><button class="link" @click=${more}>Show more</button></p>` : nothing}`;
  }
}
