import { html, nothing } from "lit";
import { customElement } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";
import { link } from "../../site/api";
import { counted } from "../../ui/words";
import type { Round } from "../answers";
import { Part } from "../part";
import { badge, type Tone } from "../words";
import "./allowances";
import "./controls";
import { comingRounds, deadlineText, ownVersionText, parametersText, takesHandIns } from "./deadline";
import { roundVersions } from "./versions";

const STATES: Record<Round["state"], [string, Tone]> = {
  open: ["Open", "good"],
  closed: ["Closed, awaiting results", "plain"],
  freezing: ["Waiting for checks…", "pending"],
  running: ["Running…", "pending"],
  stopped: ["Stopped", "bad"],
  finished: ["Finished, not published", "warning"],
  published: ["Published", "plain"],
};

@customElement("terrarium-rounds")
export class Rounds extends Part {
  override render() {
    const { rounds, instructor } = this.course;
    if (rounds.length === 0)
      return html`<p class="empty">There are no rounds yet.${instructor ? " Add one to class.yaml, and it will appear here." : ""}</p>`;
    const coming = comingRounds(this.course);
    const later = coming.slice(1);
    const list = (listed: Round[]) =>
      html`<ul class="stack">${repeat(
        listed,
        ({ name }) => name,
        (round) => this.renderRound(round),
      )}</ul>`;
    return html`<div class="stack">
      ${list([...coming.slice(0, 1), ...rounds.filter((round) => !coming.includes(round))])}
      ${later.length > 0 ? html`<h2>Later rounds</h2>${list(later)}` : nothing}
    </div>`;
  }

  private renderRound(round: Round) {
    const { course, answers } = this;
    const { name, state, tournament, played = 0, matches, messages = [] } = round;
    const isOverdue = state === "open" && !takesHandIns(round, course);
    return html`<li class="card" aria-label="Round ${name}">
      <div class="line">
        <h2>${name}</h2>
        <span role="status">${isOverdue ? badge("Past its deadline", "warning") : badge(...STATES[state])}</span>
        <span class="aside end">${deadlineText(round, course)}</span>
      </div>
      ${parametersText(round) ? html`<p class="aside">${parametersText(round)}</p>` : nothing}
      ${course.instructor ? nothing : html`<p>${ownVersionText(round, course)}</p>`}
      ${course.instructor || state === "published" ? roundVersions(round, answers) : nothing}
      ${course.instructor && round.deadline && state !== "published" ? html`<terrarium-round-allowances .answers=${answers} .round=${round}></terrarium-round-allowances>` : nothing}
      ${matches && state !== "published" ? html`<label><small>${played} of ${matches} matches played</small><progress max=${matches} value=${played}></progress></label>` : nothing}
      ${messages.length > 0 ? html`<details ?open=${state === "stopped"}><summary>${counted(messages.length, "message")} from the run</summary><pre class=${state === "stopped" ? "problem" : ""}>${messages.join("\n")}</pre></details>` : nothing}
      ${
        tournament || course.instructor
          ? html`<div class="actions">
        ${tournament ? this.renderResults(round, tournament) : nothing}
        ${course.instructor ? html`<terrarium-round-controls class="end" .answers=${answers} .round=${round}></terrarium-round-controls>` : nothing}
      </div>`
          : nothing
      }
    </li>`;
  }

  private renderResults({ name, state }: Round, tournament: string) {
    return html`<a class="button ${state === "published" ? "primary" : ""}" href=${link({ tournament })}>Results</a>
      ${state === "finished" || state === "published" ? html`<a class="button" href="api/rounds/${encodeURIComponent(name)}/standings.csv" download>Standings as CSV</a>` : nothing}
      ${this.course.instructor ? html`<a class="button" href="api/handins.zip${link({ round: name })}" download>Hand-ins as zip</a>` : nothing}`;
  }
}
