import { html, LitElement, nothing } from "lit";
import { customElement, property, query, state } from "lit/decorators.js";
import { MAX_REMARK_NAME, MAX_REMARK_TEXT } from "../format/header-check";
import styles from "../ui/dialog.css";
import { themed } from "../ui/theme";
import { messageOfError } from "../ui/words";
import type { Remarks } from "./remarks";

/** Asks for a remark on one tick. */
@customElement("terrarium-remark-dialog")
export class RemarkDialog extends LitElement {
  static override styles = themed(styles);

  @property({ attribute: false }) remarks!: Remarks;
  @property({ attribute: false }) refusal = "";
  @state() private tick = 0;
  @state() private entity = "";
  @state() private problem = "";
  private isAdding = false;
  @query("dialog") private dialog!: HTMLDialogElement;
  @query("textarea") private text!: HTMLTextAreaElement;

  async open(tick: number, entity: string): Promise<void> {
    [this.tick, this.entity, this.problem] = [tick, entity, ""];
    this.requestUpdate();
    await this.updateComplete;
    this.dialog.showModal();
  }

  override render() {
    const { refusal } = this;
    const { discussion } = this.remarks;
    return html`<dialog aria-labelledby="title"><form @submit=${this.add}>
      <h2 id="title">Remark on tick ${this.tick}</h2>
      <label>Text <textarea name="text" rows="4" required maxlength=${MAX_REMARK_TEXT}></textarea></label>
      ${discussion ? html`<p class="aside">${discussion.audience}</p>` : html`<label>Your name or group <input name="by" maxlength=${MAX_REMARK_NAME} /></label>`}
      ${this.entity ? html`<label class="switch"><input type="checkbox" name="entity" value=${this.entity} checked /> About ${this.entity.replace(":", " ")}</label>` : nothing}
      ${refusal ? html`<p class="problem">${refusal}</p>` : nothing}
      ${this.problem ? html`<p class="problem" role="alert">${this.problem}</p>` : nothing}
      <div class="buttons">
        <button type="button" @click=${() => this.dialog.close()}>Cancel</button>
        <button class="primary" ?disabled=${!!refusal}>${discussion ? "Post" : "Add"}</button>
      </div>
    </form></dialog>`;
  }

  private async add(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (this.isAdding) return;
    const form = new FormData(event.target as HTMLFormElement);
    const typed = (name: string) => String(form.get(name) ?? "").trim();
    this.text.value = typed("text");
    if (!this.text.reportValidity()) return;
    this.isAdding = true;
    try {
      await this.remarks.add({
        tick: this.tick,
        text: typed("text"),
        by: typed("by"),
        entity: typed("entity"),
      });
      this.text.value = "";
      this.dialog.close();
    } catch (error) {
      this.problem = messageOfError(error);
    }
    this.isAdding = false;
  }
}
