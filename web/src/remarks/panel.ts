import { html, LitElement, nothing, type PropertyValues } from "lit";
import { customElement, property, query, state } from "lit/decorators.js";
import type { Remark } from "../generated/replay_pb";
import { download } from "../ui/download";
import { themed } from "../ui/theme";
import { messageOfError } from "../ui/words";
import styles from "./panel.css";
import type { Remarks } from "./remarks";

/** The list of remarks, with the latest one passed in view. It fires `choose` with a remark. */
@customElement("terrarium-remarks")
export class RemarksPanel extends LitElement {
  static override styles = themed(styles);

  @property({ attribute: false }) remarks!: Remarks;
  @property({ attribute: false }) listed: Remark[] = [];
  /** The tick of the latest remark that the playhead has passed. */
  @property({ attribute: false }) passed?: number;
  /** The replay's name as it stands in an address, without its ending. */
  @property({ attribute: false }) name = "";
  @state() private problem = "";
  @query("ol") private list!: HTMLElement;
  @query("[aria-current=true]") private current?: HTMLElement;

  override connectedCallback(): void {
    super.connectedCallback();
    addEventListener("beforeunload", this.guardChanges);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    removeEventListener("beforeunload", this.guardChanges);
  }

  override render() {
    return html`<h2>Remarks</h2>
      <ol>${this.listed.map((remark) => this.renderRemark(remark))}</ol>
      ${this.remarks.unsaved ? html`<p role="status">Your changes are only in this page. <button class="link" @click=${this.save}>Save a copy with them</button></p>` : nothing}
      ${this.problem ? html`<p class="problem" role="alert">${this.problem}</p>` : nothing}`;
  }

  override updated(changed: PropertyValues): void {
    if (changed.has("passed") && this.current) this.list.scrollTop = this.current.offsetTop;
  }

  private renderRemark(remark: Remark) {
    const { tick, text, by, entity } = remark;
    const about = [`Tick ${tick}`, entity.replace(":", " "), by].filter(Boolean).join(" · ");
    return html`<li aria-current=${tick === this.passed}>
      <button class="remark" @click=${() => this.dispatchEvent(new CustomEvent("choose", { detail: remark }))}><span class="aside">${about}</span> ${text}</button>
      ${!this.remarks.canRemove(remark) ? nothing : html`<button class="remove aside" aria-label="Remove the remark at tick ${tick}" title="Remove" @click=${() => this.removeRemark(remark)}>×</button>`}
    </li>`;
  }

  private async removeRemark(remark: Remark): Promise<void> {
    this.problem = await this.remarks.remove(remark).then(() => "", messageOfError);
  }

  private async save(): Promise<void> {
    try {
      download(
        await this.remarks.copy(),
        `${decodeURIComponent(this.name).replace(/-remarks$/, "")}-remarks.replay.zst`,
      );
      this.remarks.unsaved = false;
      this.problem = "";
    } catch (error) {
      this.problem = messageOfError(error);
    }
    this.requestUpdate();
  }

  private readonly guardChanges = (event: Event): void => {
    if (this.remarks.unsaved) event.preventDefault();
  };
}
