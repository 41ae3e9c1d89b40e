import { html, LitElement } from "lit";
import { customElement, property } from "lit/decorators.js";
import { Copier } from "../ui/clipboard";
import { themed } from "../ui/theme";

const STYLES = "button { height: 28px; padding: 0 10px; white-space: nowrap }";

/** A button that copies a link to what is shown. */
@customElement("terrarium-copy-link")
export class CopyLink extends LitElement {
  static override styles = themed(STYLES);

  /** The link, which may be relative to the page. */
  @property({ attribute: false }) link = () => "";
  private readonly copier = new Copier(this);

  override render() {
    const copy = () => this.copier.copy("link", new URL(this.link(), location.href).href);
    return html`<button aria-live="polite" @click=${copy}>${this.copier.copied ? "Copied" : "Copy link"}</button>`;
  }
}
