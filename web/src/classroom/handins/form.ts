import { html, nothing } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { counted } from "../../ui/words";
import { FileDrop } from "../file-drop";
import { Part } from "../part";
import { send } from "../requests";
import { typed } from "../server-action";
import { sizeText } from "../words";
import { Upload } from "./upload";

const FILES_LISTED = 100;

@customElement("terrarium-handin-form")
export class HandInForm extends Part {
  /** Whom the instructor hands in for. */
  @property() group = "";
  @state() private upload?: Upload;
  private readonly drop = new FileDrop(this, (files) =>
    this.action.run(async () => {
      this.upload = undefined;
      this.upload = new Upload(await files);
    }),
  );

  override render() {
    const { upload, drop, action } = this;
    const { handInBytes, diskBytes, usedBytes = 0 } = this.course.limits;
    return html`<form class="card" @submit=${action.submit((form) => this.handIn(form))}>
      <h2>Hand in a player</h2>
      ${drop.render(
        upload
          ? html`<b>${upload.name}</b> · ${sizeText(upload.bytes)}`
          : "Drop a file, an archive or a folder here",
        drop.button("Choose files", "files"),
        drop.button("Choose a folder", "folder"),
      )}
      ${upload && upload.files.length + upload.leftOut > 1 ? contents(upload) : nothing}
      <details><summary>Entry and settings</summary><div class="stack">
        <label>Entry <input name="entry" list="paths" autocomplete="off" spellcheck="false" />
          <small>If there are several players, the path of the one to use.</small></label>
        <datalist id="paths">${upload?.files.slice(0, FILES_LISTED).map(({ path }) => html`<option value=${path}></option>`)}</datalist>
        <label>Settings <textarea name="settings" rows="2" spellcheck="false"></textarea>
          <small>One on each line, as in hide=2.5.</small></label>
      </div></details>
      ${action.alert()}
      <button class="primary" aria-disabled=${action.isBusy}>${action.isBusy ? "Sending…" : "Hand in"}</button>
      <small>At most ${sizeText(handInBytes)}. ${this.group ? nothing : `Your group has used ${sizeText(usedBytes)} of its ${sizeText(diskBytes)}.`}</small>
    </form>`;
  }

  private async handIn(form: HTMLFormElement): Promise<void> {
    if (!this.upload) throw new Error("Choose your player's files first.");
    const query = new URLSearchParams({ name: this.upload.name });
    if (typed(form, "entry")) query.set("entry", typed(form, "entry"));
    for (const line of typed(form, "settings").split("\n"))
      if (line.trim()) query.append("set", line.trim().replace(/\s*=\s*/, "="));
    await send(
      "POST",
      `handins${this.group && `/${this.group}`}?${query}`,
      await this.upload.content(this.course.limits.handInBytes),
    );
    this.upload = undefined;
    form.reset();
  }
}

function contents({ files, leftOut }: Upload) {
  const paths = files.slice(0, FILES_LISTED).map(({ path }) => path);
  return html`<details><summary>${counted(files.length, "file")} will be zipped</summary><div class="stack">
    <pre>${paths.join("\n")}${files.length > paths.length ? "\n…" : ""}</pre>
    ${leftOut ? html`<small>Hidden files, build output and replays are left out.</small>` : nothing}
  </div></details>`;
}
