import { html, LitElement } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { themed } from "../ui/theme";

const STYLES = "button { height: 28px; padding: 0 10px; white-space: nowrap }";
const CONFIRM_MS = 2000;

/** A button that copies a link to what is shown. */
@customElement("terrarium-copy-link")
export class CopyLink extends LitElement {
  static override styles = themed(STYLES);

  /** The link, which may be relative to the page. */
  @property({ attribute: false }) link = () => "";
  @state() private copied = false;

  override render() {
    return html`<button aria-live="polite" @click=${this.copy}>${this.copied ? "Copied" : "Copy link"}</button>`;
  }

  private async copy(): Promise<void> {
    const { href } = new URL(this.link(), location.href);
    try {
      await navigator.clipboard.writeText(href);
      this.copied = true;
      setTimeout(() => {
        this.copied = false;
      }, CONFIRM_MS);
    } catch {
      // A page that comes over plain http has no clipboard.
      prompt("Copy this link", href);
    }
  }
}
