import { html, nothing } from "lit";
import { customElement, state } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";
import { counted } from "../../ui/words";
import type { Course } from "../answers";
import { classStyles, Part } from "../part";
import { badge, time } from "../words";
import styles from "./roster.css";
import { lateBadges, stateBadge } from "./state";
import "./versions";

/** For the instructor: who has handed in what, and when. */
@customElement("terrarium-roster")
export class Roster extends Part {
  static override styles = classStyles(styles);

  /** The group whose versions are listed. */
  @state() private opened = "";

  override render() {
    const { groups } = this.course;
    const ready = groups.filter(({ active }) => active).length;
    return html`<section class="stack">
      <div class="line">
        <h2>Groups with a player: ${ready} of ${groups.length}</h2>
        <a class="button end" href="api/handins.zip" download>Download all hand-ins</a>
      </div>
      <table>
        <thead><tr><th>Group</th><th>Active</th><th class="wide">Latest hand-in</th><th class="wide">Handed in</th><th>Versions</th></tr></thead>
        <tbody>${repeat(
          groups,
          ({ name }) => name,
          (group) => this.renderGroup(group),
        )}</tbody>
      </table>
    </section>`;
  }

  private renderGroup({ name, active }: Course["groups"][number]) {
    const versions = this.answers.handins.filter(({ group }) => group === name);
    const [latest] = versions;
    if (!latest)
      return html`<tr><th scope="row">${name}</th><td colspan="4">${badge("Nothing handed in", "bad")}</td></tr>`;
    const isOpen = this.opened === name;
    const toggle = () => {
      this.opened = isOpen ? "" : name;
    };
    return html`<tr>
        <th scope="row">${name}</th>
        <td class="active">${active ? `v${active}` : badge("None", "bad")}</td>
        <td><span class="line">v${latest.version} · ${latest.name} ${stateBadge(latest)}</span></td>
        <td><span class="line">${time(latest.at)} ${lateBadges(latest, this.course)}</span></td>
        <td><button class="link" aria-expanded=${isOpen} @click=${toggle}>${counted(versions.length, "version")}</button></td>
      </tr>
      ${isOpen ? html`<tr><td colspan="5" class="versions"><terrarium-versions .answers=${this.answers} .group=${name}></terrarium-versions></td></tr>` : nothing}`;
  }
}
