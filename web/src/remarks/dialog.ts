import { html, LitElement, nothing } from "lit";
import { customElement, property, query, state } from "lit/decorators.js";
import { MAX_REMARK_NAME, MAX_REMARK_TEXT } from "../format/header-check";
import styles from "../ui/dialog.css";
import { themed } from "../ui/theme";
import type { Remarks } from "./remarks";

/** Asks for a remark on one tick. */
@customElement("terrarium-remark-dialog")
export class RemarkDialog extends LitElement {
  static override styles = themed(styles);

  @property({ attribute: false }) remarks!: Remarks;
  @state() private tick = 0;
  @state() private entity = "";
  @query("dialog") private dialog!: HTMLDialogElement;
  @query("textarea") private text!: HTMLTextAreaElement;

  async open(tick: number, entity: string): Promise<void> {
    [this.tick, this.entity] = [tick, entity];
    this.requestUpdate();
    await this.updateComplete;
    this.dialog.showModal();
  }

  override render() {
    const { refusal } = this.remarks;
    return html`<dialog aria-labelledby="title"><form @submit=${this.add}>
      <h2 id="title">Remark on tick ${this.tick}</h2>
      <label>Text <textarea name="text" rows="4" required maxlength=${MAX_REMARK_TEXT}></textarea></label>
      <label>Your name or group <input name="by" maxlength=${MAX_REMARK_NAME} /></label>
      ${this.entity ? html`<label class="switch"><input type="checkbox" name="entity" value=${this.entity} checked /> About ${this.entity.replace(":", " ")}</label>` : nothing}
      ${refusal ? html`<p class="problem">${refusal}</p>` : nothing}
      <div class="buttons">
        <button type="button" @click=${() => this.dialog.close()}>Cancel</button>
        <button class="primary" ?disabled=${!!refusal}>Add</button>
      </div>
    </form></dialog>`;
  }

  private add(event: SubmitEvent): void {
    event.preventDefault();
    const form = new FormData(event.target as HTMLFormElement);
    const typed = (name: string) => String(form.get(name) ?? "").trim();
    this.text.value = "";
    if (!typed("text")) return void this.text.reportValidity();
    this.remarks.add({ tick: this.tick, text: typed("text"), by: typed("by"), entity: typed("entity") });
    this.dialog.close();
  }
}
