import { html, nothing } from "lit";
import { customElement, state } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";
import { counted } from "../../ui/words";
import type { Course } from "../answers";
import { classStyles, Part } from "../part";
import { send } from "../requests";
import { typed } from "../server-action";
import { badge, time } from "../words";
import { newKey } from "./group";
import styles from "./roster.css";
import { lateBadges, stateBadge } from "./state";

/** For the instructor: who has handed in what, and when. */
@customElement("terrarium-roster")
export class Roster extends Part {
  static override styles = classStyles(styles);

  /** The group whose versions are listed. */
  @state() private opened = "";
  @state() private keyNotice: unknown = nothing;

  override render() {
    const { groups } = this.course;
    const ready = groups.filter(({ active }) => active).length;
    const hasRefusals = this.answers.handins.some(({ state }) => state === "refused");
    return html`<section class="stack">
      <div class="line">
        <h2>Groups with a player: ${ready} of ${groups.length}</h2>
        <span class="actions end">
          ${hasRefusals ? html`<button @click=${() => this.action.run(() => send("POST", "recheck"))}>Check all refused again</button>` : nothing}
          <a class="button" href="api/handins.zip" download>Download all hand-ins</a>
        </span>
      </div>
      <table>
        <thead><tr><th>Group</th><th>Active</th><th class="wide">Latest hand-in</th><th class="wide">Handed in</th><th>Versions</th></tr></thead>
        <tbody>${repeat(
          groups,
          ({ name }) => name,
          (group) => this.renderGroup(group),
        )}</tbody>
      </table>
      ${this.keyNotice} ${this.action.alert()}
      <details><summary>Add a group</summary>
        <form class="line inline" @submit=${this.action.submit((form) => this.addGroup(form))}>
          <label>Name <input name="name" required autocomplete="off" spellcheck="false" /></label>
          <button>Add</button>
        </form>
      </details>
    </section>`;
  }

  private async addGroup(form: HTMLFormElement): Promise<void> {
    this.keyNotice = await newKey(typed(form, "name"), true);
    form.reset();
  }

  private renderGroup({ name, active }: Course["groups"][number]) {
    const versions = this.answers.handins.filter(({ group }) => group === name);
    const [latest] = versions;
    const isOpen = this.opened === name;
    const toggle = () => {
      this.opened = isOpen ? "" : name;
    };
    return html`<tr>
        <th scope="row">${name}</th>
        ${
          latest
            ? html`<td class="active">${active ? `v${active}` : badge("None", "bad")}</td>
            <td><span class="line">v${latest.version} · ${latest.name} ${stateBadge(latest)}</span></td>
            <td><span class="line">${time(latest.at)} ${lateBadges(latest, this.course)}</span></td>`
            : html`<td colspan="3">${badge("Nothing handed in", "bad")}</td>`
        }
      <td><button class="link" aria-expanded=${isOpen} @click=${toggle}>${counted(versions.length, "version")}</button></td>
      </tr>
      ${isOpen ? html`<tr><td colspan="5" class="versions"><terrarium-group .answers=${this.answers} .group=${name}></terrarium-group></td></tr>` : nothing}`;
  }
}
