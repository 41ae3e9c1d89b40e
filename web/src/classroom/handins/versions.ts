import { html, nothing } from "lit";
import { customElement, property } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";
import type { HandIn } from "../answers";
import { confirmed } from "../confirm";
import { Part } from "../part";
import { send } from "../requests";
import { takesHandIns } from "../rounds/deadline";
import { badge, sizeText, time } from "../words";
import { lateBadges, stateBadge } from "./state";

/** All that one group has handed in. */
@customElement("terrarium-versions")
export class Versions extends Part {
  @property() group = "";

  override render() {
    const versions = this.answers.handins.filter(({ group }) => group === this.group);
    return html`<section class="stack">
      <h2>${this.course.instructor ? `Versions of ${this.group}` : "Your versions"}</h2>
      ${this.action.alert()}
      ${versions.length === 0 ? html`<p class="empty">Nothing is handed in yet. Each hand-in is checked in a short match, and becomes the active version if it passes.</p>` : nothing}
      <ul class="stack">${repeat(
        versions,
        ({ version }) => version,
        (handIn, index) => this.renderVersion(handIn, index === 0),
      )}</ul>
    </section>`;
  }

  private async withdraw({ version, active }: HandIn, path: string): Promise<void> {
    const consequence = `Its files are deleted, unless a frozen round used it.${active ? " The version that was active before it, if there is one, takes its place." : ""}`;
    if (await confirmed(`Withdraw version ${version}?`, consequence, "Withdraw"))
      await this.action.run(() => send("DELETE", path));
  }

  private renderVersion(handIn: HandIn, isLatest: boolean) {
    const { group, version, at, name, entry, settings = {}, bytes, state, report, active } = handIn;
    const path = `handins/${encodeURIComponent(group)}/${version}`;
    const facts = [name, entry, sizeText(bytes), ...Object.entries(settings).map((pair) => pair.join("="))];
    const rounds = this.course.rounds.filter(
      (round) => round.versions[group] === version && !takesHandIns(round, this.course),
    );
    const canActivate = state === "accepted" && !active && !this.course.instructor;
    return html`<li class="card" tabindex="-1" aria-label="Version ${version}">
      <div class="line">
        <h3>Version ${version}</h3>
        <span role="status">${stateBadge(handIn)}</span>
        ${rounds.length > 0 ? badge(`In ${rounds.map(({ name }) => name).join(", ")}`, "plain") : nothing}
        ${lateBadges(handIn, this.course)}
        <span class="actions end">
          ${canActivate ? html`<button @click=${() => this.action.run(() => send("POST", `${path}/activate`))}>Make active</button>` : nothing}
          ${this.course.instructor && state === "refused" ? html`<button @click=${() => this.action.run(() => send("POST", `${path}/recheck`))}>Check again</button>` : nothing}
          ${handIn.hasFiles ? html`<a class="button" href="api/${path}/files" download>Download</a>` : nothing}
          ${state === "withdrawn" ? nothing : html`<button @click=${() => this.withdraw(handIn, path)}>Withdraw</button>`}
        </span>
      </div>
      <p class="aside">${time(at)} · ${facts.filter(Boolean).join(" · ")}</p>
      ${report ? html`<details ?open=${isLatest}><summary>${state === "refused" ? "Why it was refused" : "What the check found"}</summary><pre class=${state === "refused" ? "problem" : ""}>${report}</pre></details>` : nothing}
    </li>`;
  }
}
