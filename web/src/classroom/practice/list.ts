import { html, nothing } from "lit";
import { customElement } from "lit/decorators.js";
import { link } from "../../site/api";
import { scoreText, sidesOf } from "../../site/match";
import { counted, settingText } from "../../ui/words";
import type { Practice } from "../answers";
import { confirmed } from "../confirm";
import { Part } from "../part";
import { downloadButton, watchButton } from "../replay-links";
import { send } from "../requests";
import { ShownRows } from "../shown-rows";
import { badge, time } from "../words";

@customElement("terrarium-practice-list")
export class PracticeList extends Part {
  private readonly rows = new ShownRows(this);

  override render() {
    return html`<section class="stack" tabindex="-1">
      <h2>${this.course.instructor ? "Every group's practice matches" : "Your practice matches"}</h2>
      ${this.action.alert()}
      ${this.rows.render(this.answers.practice, (match) => this.renderMatch(match), "There are none yet.")}
    </section>`;
  }

  private renderMatch(match: Practice) {
    const { id, group, at, seed, parameters, players, state, replay, problem } = match;
    const facts = settingText([...Object.entries(parameters), ...Object.entries(seed ? { seed } : {})]);
    return html`<li class="card" aria-label="Match ${id}">
      <div class="line">
        <h3>${players.map(({ name, version }) => (version ? `${name} v${version}` : name)).join(", ")}</h3>
        <span role="status">${stateBadge(match)}</span>
        <span class="actions end">
          ${replay ? watchButton(replay, state === "playing" ? "Watch live" : "Watch") : nothing}
          ${replay && state !== "playing" ? downloadButton(replay) : nothing}
          ${replay && state === "finished" ? html`<a class="button" href=${link({ page: "shares", share: replay })}>Share</a>` : nothing}
          <button @click=${() => this.discard(match)}>${isOver(match) ? "Delete" : "Cancel"}</button>
        </span>
      </div>
      ${match.scores ? html`<ul class="chips" aria-label="Scores">${sidesOf(match).map(({ label, score, faults }) => html`<li>${label} <b>${scoreText(score)}</b>${faults ? html` · <span class="problem">${counted(faults, "fault")}</span>` : nothing}</li>`)}</ul>` : nothing}
      ${problem ? html`<pre class="problem">${problem}</pre>` : nothing}
      <p class="aside">${this.course.instructor ? `Asked for by ${group} · ` : ""}${time(at)} · ${facts}</p>
    </li>`;
  }

  private async discard(match: Practice): Promise<void> {
    if (
      !isOver(match) ||
      (await confirmed("Delete this match?", "Its replay will be gone for good.", "Delete"))
    )
      await this.action.run(() => send("DELETE", `practice/${match.id}`));
  }
}

const isOver = ({ state }: Practice) => state === "finished" || state === "failed";

function stateBadge({ state, ahead }: Practice) {
  if (state === "queued") return badge(ahead ? `Queued, ${ahead} ahead` : "Next to play", "pending");
  if (state === "playing") return badge("Playing…", "pending");
  return state === "failed" ? badge("Failed", "bad") : badge("Finished", "plain");
}
