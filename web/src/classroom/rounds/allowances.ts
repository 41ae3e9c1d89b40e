import { html, nothing } from "lit";
import { customElement, property } from "lit/decorators.js";
import type { Entry, Round } from "../answers";
import { Part } from "../part";
import { send } from "../requests";
import { typed } from "../server-action";
import { timeWithZone } from "../words";

/** For the instructor: a round's extensions, and the late versions to let in. */
@customElement("terrarium-round-allowances")
export class RoundAllowances extends Part {
  @property({ attribute: false }) round!: Round;

  override render() {
    const { round, action } = this;
    return html`<details><summary>Extensions and late versions</summary><div class="stack">
      ${Object.entries(round.entries).map(([group, entry]) => this.renderGroup(group, entry))}
      <form class="line inline" @submit=${action.submit((form) => this.extend(form))}>
        <label>Group <select name="group">${this.course.groups.map(({ name }) => html`<option>${name}</option>`)}</select></label>
        <label>New deadline, by your clock <input name="until" type="datetime-local" required /></label>
        <button aria-disabled=${action.isBusy}>Extend</button>
      </form>
      ${action.alert()}
      ${round.state === "open" ? nothing : html`<small>A change here counts when the round is next frozen.</small>`}
    </div></details>`;
  }

  private renderGroup(group: string, { extension, late, letIn }: Entry) {
    const row = (text: unknown, verb: string, method: "POST" | "DELETE", path: string) =>
      html`<div class="line" role="group" aria-label=${group}><span><b>${group}</b> ${text}</span>
        <button class="link" @click=${() => this.action.run(() => this.change(method, path))}>${verb}</button></div>`;
    return [
      extension
        ? row(html`has until ${timeWithZone(extension)}.`, "Take back", "DELETE", `extensions/${group}`)
        : nothing,
      letIn ? row(`has version ${letIn} let in.`, "Take back", "DELETE", `late/${group}`) : nothing,
      late
        ? row(`made version ${late} active too late.`, "Let it in", "POST", `late/${group}/${late}`)
        : nothing,
    ];
  }

  private async extend(form: HTMLFormElement): Promise<void> {
    await this.change(
      "POST",
      `extensions/${typed(form, "group")}?until=${new Date(typed(form, "until")).toISOString()}`,
    );
  }

  private change(method: "POST" | "DELETE", path: string) {
    return send(method, `rounds/${encodeURIComponent(this.round.name)}/${path}`);
  }
}
