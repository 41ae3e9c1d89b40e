import { html, LitElement } from "lit";
import { customElement, property, query } from "lit/decorators.js";
import "../clips/dialog";
import type { ClipDialog } from "../clips/dialog";
import "../remarks/dialog";
import type { RemarkDialog } from "../remarks/dialog";
import { download } from "./download";
import type { Session } from "./session";
import styles from "./show-tools.css";
import type { Stage } from "./stage";
import { themed } from "./theme";

const REMARK = "M2 3h16v11H9l-4 4v-4H2zM5 6v1.500h10V6zM5 9.500V11h7V9.500z";
const PICTURE = "M2 3h16v14H2zM4 5v8l4-4 3 3 2-2 3 3V5z";
const CLIP = "M1 5h12v4l6-4v10l-6-4v4H1z";

/** A button with words where there is room, and else with a sign. */
function tool(label: string, path: string, onClick: () => void) {
  return html`<button aria-label=${label} title=${label} @click=${onClick}>
    <svg viewBox="0 0 20 20" aria-hidden="true"><path d=${path} /></svg><span>${label}</span>
  </button>`;
}

/** The buttons for showing others: a remark, a picture and a clip. */
@customElement("terrarium-show-tools")
export class ShowTools extends LitElement {
  static override styles = themed(styles);

  @property({ attribute: false }) session!: Session;
  @property({ attribute: false }) stage!: () => Stage;
  @query("terrarium-remark-dialog") private remarkDialog!: RemarkDialog;
  @query("terrarium-clip-dialog") private clipDialog!: ClipDialog;

  override render() {
    return html`${tool("Remark", REMARK, this.remark)}
      ${tool("Save picture", PICTURE, this.savePicture)}
      ${tool("Save clip", CLIP, this.clip)}
      <terrarium-remark-dialog .remarks=${this.session.remarks} .refusal=${this.session.remarks.refusal}></terrarium-remark-dialog>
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
