import { html, nothing } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { counted } from "../../ui/words";
import type { Round } from "../answers";
import { confirmed } from "../confirm";
import { Part } from "../part";
import { send } from "../requests";
import { isAfter, timeBetween } from "../words";
import { takesHandIns } from "./deadline";
import { lateVersion } from "./versions";

/** The instructor's next step for a round. */
@customElement("terrarium-round-controls")
export class RoundControls extends Part {
  @property({ attribute: false }) round!: Round;
  @state() private takesLate = false;

  override render() {
    const { round } = this;
    const [text, step, isPrimary] = this.nextStep();
    const tick = ({ target }: Event) => {
      this.takesLate = (target as HTMLInputElement).checked;
    };
    const canFreezeAgain = round.state === "stopped" || round.state === "finished";
    const isOverdue =
      (canFreezeAgain || round.state === "open") &&
      round.deadline &&
      isAfter(this.course.now, round.deadline);
    return html`<div class="line end">
      ${this.action.alert()}
      ${isOverdue ? html`<label class="switch"><input type="checkbox" .checked=${this.takesLate} @change=${tick} /> Include late hand-ins</label>` : nothing}
      ${canFreezeAgain ? html`<button aria-disabled=${this.action.isBusy} @click=${this.freeze}>Freeze again</button>` : nothing}
      <button class=${isPrimary ? "primary" : ""} aria-disabled=${this.action.isBusy} @click=${step}>${text}</button>
    </div>`;
  }

  private nextStep(): [text: string, step: () => void, isPrimary: boolean] {
    switch (this.round.state) {
      case "open":
        return ["Freeze and run", () => this.freeze(), !takesHandIns(this.round, this.course)];
      case "stopped":
        return ["Resume", () => this.post("resume"), true];
      case "finished":
        return ["Publish", () => this.publish(), true];
      case "published":
        return ["Unpublish", () => this.post("unpublish"), false];
      default:
        return ["Stop", () => this.post("stop"), false];
    }
  }

  private async freeze(): Promise<void> {
    const { round, course, takesLate } = this;
    const { name, deadline, versions } = round;
    const absent = course.groups
      .map((group) => group.name)
      .filter((group) => !versions[group] && !(takesLate && lateVersion(round, this.answers, group)));
    const consequence = [
      round.state === "open"
        ? "This fixes each group's version for the round."
        : "This takes up new versions, and changes to class.yaml. If the round was ever published, it gets new seeds, and every group's result may change.",
      deadline &&
        takesHandIns(round, course) &&
        `Its deadline is still ${timeBetween(course.now, deadline)} away.`,
      takesLate && "Late hand-ins will play.",
      absent.length > 0 && `No player so far from ${counted(absent.length, "group")}: ${absent.join(", ")}.`,
    ];
    if (await confirmed(`Freeze and run ${name}?`, consequence.filter(Boolean).join(" "), "Freeze and run"))
      await this.post(takesLate ? "freeze?late=true" : "freeze");
  }

  private async publish(): Promise<void> {
    const consequence =
      "Every group will see its standings, replays and seeds. You can hide them again, but not take back what was seen.";
    if (await confirmed(`Publish ${this.round.name}?`, consequence, "Publish")) await this.post("publish");
  }

  private post(step: string): Promise<void> {
    return this.action.run(() => send("POST", `rounds/${encodeURIComponent(this.round.name)}/${step}`));
  }
}
