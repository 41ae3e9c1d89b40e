import { html, LitElement } from "lit";
import { customElement, property, query } from "lit/decorators.js";
import "../clips/dialog";
import type { ClipDialog } from "../clips/dialog";
import "../remarks/dialog";
import type { RemarkDialog } from "../remarks/dialog";
import { download } from "./download";
import type { Session } from "./session";
import type { Stage } from "./stage";
import { themed } from "./theme";

const STYLES = ":host { display: contents } button { height: 28px; padding: 0 10px; white-space: nowrap }";

/** The buttons for showing others: a remark, a picture and a clip. */
@customElement("terrarium-show-tools")
export class ShowTools extends LitElement {
  static override styles = themed(STYLES);

  @property({ attribute: false }) session!: Session;
  @property({ attribute: false }) stage!: () => Stage;
  @query("terrarium-remark-dialog") private remarkDialog!: RemarkDialog;
  @query("terrarium-clip-dialog") private clipDialog!: ClipDialog;

  override render() {
    return html`<button @click=${this.remark}>Remark</button>
      <button @click=${this.savePicture}>Save picture</button>
      <button @click=${this.clip}>Save clip</button>
      <terrarium-remark-dialog .remarks=${this.session.remarks}></terrarium-remark-dialog>
      <terrarium-clip-dialog .session=${this.session} .stage=${this.stage}></terrarium-clip-dialog>`;
  }

  remark(): void {
    const { playhead, replay } = this.session;
    const { selection } = this.stage();
    const present = selection && replay.world.table(selection.kind).has(selection.id);
    playhead.pause();
    this.remarkDialog.open(replay.world.tick, present ? `${selection.kind}:${selection.id}` : "");
  }

  async savePicture(): Promise<void> {
    const { header, world } = this.session.replay;
    download(await this.stage().picture(), `${header.game}-${world.tick}.png`);
  }

  clip(): void {
    this.session.playhead.pause();
    this.clipDialog.open();
  }
}
