import { html, nothing } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { confirmed } from "../confirm";
import { Part } from "../part";
import { send } from "../requests";
import "./form";
import "./versions";

/** Has the server make a key, and says to pass it on. */
export async function newKey(group: string, isNew: boolean) {
  const { name, key } = await (
    await send("POST", `groups/${encodeURIComponent(group)}/key?new=${isNew}`)
  ).json();
  return html`<p class="banner good" role="status">The key of ${name} is <code>${key}</code>. It is shown only now.</p>`;
}

/** For the instructor: one group's versions, and what can be done for it. */
@customElement("terrarium-group")
export class Group extends Part {
  @property() group = "";
  @state() private keyNotice: unknown = nothing;

  override render() {
    const { answers, group } = this;
    return html`<div class="stack">
      <terrarium-versions .answers=${answers} .group=${group}></terrarium-versions>
      <details><summary>Hand in for ${group}</summary>
        <terrarium-handin-form .answers=${answers} .group=${group}></terrarium-handin-form>
      </details>
      ${this.keyNotice} ${this.action.alert()}
      <div class="actions">
        <button @click=${this.replaceKey}>New key</button>
        <button @click=${this.removeGroup}>Remove group</button>
      </div>
    </div>`;
  }

  private async replaceKey(): Promise<void> {
    if (
      await confirmed(
        `Give ${this.group} a new key?`,
        "Its old key stops working, and its browsers are logged out.",
        "New key",
      )
    )
      await this.action.run(async () => {
        this.keyNotice = await newKey(this.group, false);
      });
  }

  private async removeGroup(): Promise<void> {
    const consequence =
      "Its key stops working, and it plays in no later round. Its hand-ins and published results stay, and adding it again brings it back.";
    if (await confirmed(`Remove ${this.group}?`, consequence, "Remove"))
      await this.action.run(() => send("DELETE", `groups/${encodeURIComponent(this.group)}`));
  }
}
