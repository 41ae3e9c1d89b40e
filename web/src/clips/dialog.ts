import { html, LitElement, nothing } from "lit";
import { customElement, property, query, state } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import type { View } from "../draw/picture";
import { SPEEDS } from "../ui/controls";
import styles from "../ui/dialog.css";
import { download } from "../ui/download";
import type { Session } from "../ui/session";
import { themed } from "../ui/theme";
import { messageOfError } from "../ui/words";
import type { Format } from "./encoder";
import { type Clip, record } from "./recording";

const USUAL_SECONDS = 10;
const MAX_SECONDS = 120;

/** Asks for a range of ticks, and saves it as a video or a GIF. */
@customElement("terrarium-clip-dialog")
export class ClipDialog extends LitElement {
  static override styles = themed(styles);

  @property({ attribute: false }) session!: Session;
  @property({ attribute: false }) stage!: () => View;
  @state() private clip: Clip = { format: "video", first: 0, last: 0, ticksPerSecond: 1 };
  @state() private making?: AbortController;
  @state() private progress = 0;
  @state() private problem = "";
  @query("dialog") private dialog!: HTMLDialogElement;

  /** It offers the next few seconds, or at the end the last few. */
  async open(): Promise<void> {
    const { playhead, replay } = this.session;
    const { target, ticksPerSecond } = playhead;
    const length = USUAL_SECONDS * ticksPerSecond;
    const first = target < replay.lastTick ? target : Math.max(0, target - length);
    this.change({ first, last: Math.min(replay.lastTick, first + length), ticksPerSecond });
    await this.updateComplete;
    this.dialog.showModal();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.making?.abort();
  }

  override render() {
    const { format, first, last, ticksPerSecond } = this.clip;
    const seconds = (last - first) / ticksPerSecond;
    const chosen = (event: Event) => (event.target as HTMLSelectElement).value;
    return html`<dialog aria-labelledby="title" @close=${() => this.making?.abort()}><form @submit=${this.make}>
      <h2 id="title">Save a clip</h2>
      <fieldset ?disabled=${!!this.making}>
        <div class="row">${this.renderTick("From tick", "first", 0)}${this.renderTick("To tick", "last", first)}</div>
        <div class="row">
          <label>Ticks a second <select @change=${(event: Event) => this.change({ ticksPerSecond: Number(chosen(event)) })}>
            ${SPEEDS.map((speed) => html`<option .selected=${speed === ticksPerSecond}>${speed}</option>`)}
          </select></label>
          <label>Format <select .value=${format} @change=${(event: Event) => this.change({ format: chosen(event) as Format })}>
            <option value="video">Video</option><option value="gif">GIF</option>
          </select></label>
        </div>
      </fieldset>
      <p class="aside">${seconds >= 0 ? `It lasts ${seconds.toFixed(1)} s. ` : ""}It shows the picture as it is now: zoom, selection, trails and players' drawings.</p>
      ${seconds > MAX_SECONDS ? html`<p class="problem">A clip lasts at most ${MAX_SECONDS} s. Choose fewer ticks, or more a second.</p>` : nothing}
      ${this.making ? html`<progress aria-label="Making the clip" .value=${this.progress}></progress>` : nothing}
      ${this.problem ? html`<p class="problem" role="alert">${this.problem}</p>` : nothing}
      <div class="buttons">
        <button type="button" @click=${() => this.dialog.close()}>Cancel</button>
        <button class="primary" ?disabled=${!!this.making || seconds > MAX_SECONDS}>Save</button>
      </div>
    </form></dialog>`;
  }

  private renderTick(label: string, key: "first" | "last", least: number) {
    const onInput = (event: Event) =>
      this.change({ [key]: (event.target as HTMLInputElement).valueAsNumber });
    const tick = this.clip[key];
    return html`<label>${label} <input type="number" required min=${least} max=${this.session.replay.lastTick}
      .value=${live(Number.isNaN(tick) ? "" : String(tick))} @input=${onInput} /></label>`;
  }

  private change(part: Partial<Clip>): void {
    this.clip = { ...this.clip, ...part };
    this.problem = "";
  }

  private async make(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const { session } = this;
    this.making = new AbortController();
    const { signal } = this.making;
    const onProgress = (share: number) => {
      this.progress = share;
    };
    onProgress(0);
    try {
      const file = await session.playhead.lend(() =>
        record(this.clip, session, this.stage(), onProgress, signal),
      );
      download(file, file.name);
      this.dialog.close();
    } catch (error) {
      if (!signal.aborted) this.problem = messageOfError(error);
    }
    this.making = undefined;
  }
}
