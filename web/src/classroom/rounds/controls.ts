import { html, nothing } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { ask } from "../../site/api";
import type { Round } from "../answers";
import { confirmed } from "../confirm";
import { Part } from "../part";
import { send } from "../requests";
import { takesHandIns } from "./deadline";

const QUESTIONS = {
  publish: [
    "Publish",
    "Every group will see its standings, replays and seeds. You can hide them again, but not take back what was seen.",
  ],
  unpublish: [
    "Unpublish",
    "The groups will no longer see its results, and will see that you have hidden them. No result changes unless you freeze it again.",
  ],
  reopen: [
    "Reopen",
    "It takes hand-ins again until its deadline, and has no results until you freeze it again.",
  ],
} as const;

/** The instructor's next steps for a round. */
@customElement("terrarium-round-controls")
export class RoundControls extends Part {
  @property({ attribute: false }) round!: Round;
  @state() private takesLate = false;

  override render() {
    const { round, action } = this;
    const [text, step, isPrimary] = this.nextStep();
    const tick = ({ target }: Event) => {
      this.takesLate = (target as HTMLInputElement).checked;
    };
    const canRedo = round.state === "stopped" || round.state === "finished";
    return html`<div class="line end">
      ${action.alert()}
      ${(canRedo || round.state === "open") && this.hasLate ? html`<label class="switch"><input type="checkbox" .checked=${this.takesLate} @change=${tick} /> Include late hand-ins</label>` : nothing}
      ${
        canRedo
          ? html`<button aria-disabled=${action.isBusy} @click=${() => this.askAndPost("reopen")}>Reopen</button>
            <button aria-disabled=${action.isBusy} @click=${this.freeze}>Freeze again</button>`
          : nothing
      }
      <button class=${isPrimary ? "primary" : ""} aria-disabled=${action.isBusy} @click=${step}>${text}</button>
    </div>`;
  }

  private get hasLate(): boolean {
    return Object.values(this.round.entries).some(({ late }) => late);
  }

  private get path(): string {
    return `rounds/${encodeURIComponent(this.round.name)}`;
  }

  private nextStep(): [text: string, step: () => void, isPrimary: boolean] {
    switch (this.round.state) {
      case "open":
        return ["Freeze and run", () => this.freeze(), !takesHandIns(this.round, this.course)];
      case "stopped":
        return ["Resume", () => this.post("resume"), true];
      case "finished":
        return ["Publish", () => this.askAndPost("publish"), true];
      case "published":
        return ["Unpublish", () => this.askAndPost("unpublish"), false];
      default:
        return ["Stop", () => this.post("stop"), false];
    }
  }

  private async freeze(): Promise<void> {
    const late = `late=${this.takesLate && this.hasLate}`;
    let lines: string[] | undefined;
    await this.action.run(async () => {
      ({ lines } = await ask<{ lines: string[] }>(`${this.path}/preview?${late}`));
    });
    const list = lines && html`<ul>${lines.map((line) => html`<li>${line}</li>`)}</ul>`;
    if (list && (await confirmed(`Freeze and run ${this.round.name}?`, list, "Freeze and run")))
      await this.post(`freeze?${late}`);
  }

  private async askAndPost(step: keyof typeof QUESTIONS): Promise<void> {
    const [verb, consequence] = QUESTIONS[step];
    if (await confirmed(`${verb} ${this.round.name}?`, consequence, verb)) await this.post(step);
  }

  private post(step: string): Promise<void> {
    return this.action.run(() => send("POST", `${this.path}/${step}`));
  }
}
