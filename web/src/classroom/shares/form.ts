import { html } from "lit";
import { customElement, state } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";
import { address } from "../../site/api";
import { FileDrop } from "../file-drop";
import { Part } from "../part";
import { fetchReplay } from "../replay-links";
import { bytesOf, send } from "../requests";
import { typed } from "../server-action";
import { sizeText } from "../words";

const TITLE_CHARS = 200;

@customElement("terrarium-share-form")
export class ShareForm extends Part {
  @state() private file?: File;
  private readonly drop = new FileDrop(this, (files) =>
    this.action.run(async () => {
      const [first, ...others] = await files;
      this.file = others.length === 0 ? first?.file : undefined;
      if (!this.file) throw new Error("Share one replay at a time.");
    }),
  );

  override connectedCallback(): void {
    super.connectedCallback();
    const offered = address.get("share");
    if (offered)
      void this.action.run(async () => {
        this.file = await fetchReplay(offered);
      });
  }

  override render() {
    const { file, drop, action } = this;
    const { groups, you, limits } = this.course;
    return html`<form class="card" @submit=${action.submit((form) => this.share(form))}>
      <h2>Share a replay</h2>
      ${drop.render(file ? html`<b>${file.name}</b> · ${sizeText(file.size)}` : "Drop a replay here", drop.button("Choose a replay", "file"))}
      <label>Title <input name="title" maxlength=${TITLE_CHARS} autocomplete="off" required /></label>
      <label>For <select name="to">
        <option value="">The whole class</option>
        ${repeat(
          groups.map(({ name }) => name).filter((name) => name !== you),
          (name) => name,
          (name) => html`<option value=${name}>${name}</option>`,
        )}
      </select></label>
      <div>
        <label class="switch"><input type="checkbox" name="keep" value="true" aria-describedby="kept" /> Keep notes</label>
        <small id="kept">Otherwise players' logs, drawings, settings, code and file names are removed.</small>
      </div>
      ${action.alert()}
      <button class="primary" aria-disabled=${action.isBusy}>${action.isBusy ? "Sending…" : "Share"}</button>
      <small>At most ${sizeText(limits.replayBytes)}. It is played again, to verify it.</small>
    </form>`;
  }

  private async share(form: HTMLFormElement): Promise<void> {
    const { file } = this;
    const { replayBytes } = this.course.limits;
    if (!file) throw new Error("Choose a replay first.");
    if (file.size > replayBytes)
      throw new Error(
        `${file.name} is ${sizeText(file.size)}, and a replay may be ${sizeText(replayBytes)}.`,
      );
    const given = ["title", "to", "keep"].map((key) => [key, typed(form, key)]).filter(([, value]) => value);
    await send("POST", `shares?${new URLSearchParams(given)}`, await bytesOf(file));
    this.file = undefined;
    form.reset();
  }
}
