import { html, LitElement, nothing, type PropertyValues } from "lit";
import { customElement, property, query, state } from "lit/decorators.js";
import type { Remark } from "../generated/replay_pb";
import { download } from "../ui/download";
import { themed } from "../ui/theme";
import { messageOfError } from "../ui/words";
import type { Draft } from "./drafts";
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
      ${this.remarks.unsaved ? html`<p role="status">Your changes are only in this browser. <button class="link" @click=${this.save}>Save a copy with them</button> or <button class="link" @click=${() => this.discard()}>discard them</button></p>` : nothing}
      ${this.remarks.strays.map((stray) => this.renderStray(stray))}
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

  private renderStray(stray: Draft) {
    return html`<div role="group" aria-label="Remarks on another match">
      <p class="problem">Unsaved, on another match of this name:</p>
      ${stray.added.map(({ tick, text }) => html`<p class="remark"><span class="aside">Tick ${tick}</span> ${text}</p>`)}
      <p>${this.remarks.refusal ? nothing : html`<button class="link" @click=${() => this.remarks.adopt(stray)}>Move them to this one</button> or `}<button class="link" @click=${() => this.discard(stray.match)}>discard those</button></p>
    </div>`;
  }

  private discard(match?: string): void {
    if (confirm("Discard the unsaved remarks?")) this.remarks.discard(match);
  }

  private async removeRemark(remark: Remark): Promise<void> {
    this.problem = await this.remarks.remove(remark).then(() => "", messageOfError);
  }

  private async save(): Promise<void> {
    const name = `${decodeURIComponent(this.name).replace(/-remarks$/, "")}-remarks.replay.zst`;
    this.problem = await this.remarks.save((copy) => download(copy, name)).then(() => "", messageOfError);
  }

  /** A browser keeps them for one address, and the next server may have another port. */
  private readonly guardChanges = (event: Event): void => {
    if (this.remarks.unsaved) event.preventDefault();
  };
}
