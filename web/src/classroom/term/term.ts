import { Task } from "@lit/task";
import { html, nothing } from "lit";
import { customElement } from "lit/decorators.js";
import { ask, link } from "../../site/api";
import { messageOfError } from "../../ui/words";
import type { Correction, Term } from "../answers";
import { classStyles, Part } from "../part";
import { time } from "../words";
import styles from "./term.css";

const mean = new Intl.NumberFormat(undefined, { maximumFractionDigits: 2 });

/** Every published round for every group, and the record of corrections. */
@customElement("terrarium-term")
export class TermPage extends Part {
  static override styles = classStyles(styles);

  /** Results change only when a round is published, or with a correction. */
  private readonly term = new Task(this, {
    args: () => [
      this.course.rounds.map(({ state }) => state === "published").join(),
      this.answers.corrections.length,
    ],
    task: () => ask<Term>("term"),
  });

  override render() {
    const { corrections } = this.answers;
    const { value, error } = this.term;
    return html`<div class="stack">
      ${error ? html`<p class="problem" role="alert">${messageOfError(error)}</p>` : value ? this.renderResults(value) : nothing}
      <h2>Corrections</h2>
      ${corrections.length === 0 ? html`<p class="empty">None${this.course.instructor ? "" : " concerns you"} so far.</p>` : html`<ol class="stack" aria-label="Corrections">${corrections.map(renderCorrection)}</ol>`}
    </div>`;
  }

  private renderResults({ rounds, results }: Term) {
    if (rounds.length === 0)
      return html`<h2>Results</h2><p class="empty">No round has been published yet.</p>`;
    const cell = (result?: Term["results"][string][string]) =>
      result?.rank
        ? html`<td>Rank ${result.rank}<small>${result.mean === undefined ? "" : `mean ${mean.format(result.mean)} · `}v${result.version}</small></td>`
        : html`<td class="aside">${result?.status ?? "did not play"}</td>`;
    return html`<div class="line"><h2>Results</h2><a class="button end" href="api/term.csv" download>Term as CSV</a></div>
      <div class="grid" role="region" aria-label="Results by round" tabindex="0"><table>
        <thead><tr><th>Group</th>${rounds.map((name) => html`<th><a href=${link({ tournament: `rounds/${name}` })}>${name}</a></th>`)}</tr></thead>
        <tbody>${Object.entries(results).map(
          ([group, own]) => html`<tr class=${group === this.course.you ? "own" : ""}>
            <th scope="row">${group}</th>${rounds.map((name) => cell(own[name]))}</tr>`,
        )}</tbody>
      </table></div>`;
  }
}

const renderCorrection = ({ at, by, round, group, text }: Correction) =>
  html`<li><b>${[round, group].filter(Boolean).join(", ")}</b>: ${text}<br /><small>${time(at)} · by ${by}</small></li>`;
