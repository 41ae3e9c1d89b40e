import { html, nothing } from "lit";
import { customElement } from "lit/decorators.js";
import type { Share } from "../answers";
import { confirmed } from "../confirm";
import { classStyles, Part } from "../part";
import { downloadButton, watchButton } from "../replay-links";
import { send } from "../requests";
import { ShownRows } from "../shown-rows";
import { time } from "../words";
import { discussionList } from "./discussion";
import styles from "./shares.css";
import { routeText, verdictBadge } from "./verdict";

@customElement("terrarium-shares")
export class Shares extends Part {
  static override styles = classStyles(styles);

  private readonly rows = new ShownRows(this);

  override render() {
    return html`<section class="stack" tabindex="-1">
      <h2>Shared replays</h2>
      ${this.action.alert()}
      ${this.rows.render(this.answers.shares, (share) => this.renderShare(share), "There are none yet. To discuss one, watch it and press Remark.")}
    </section>`;
  }

  private renderShare(share: Share) {
    const { title, from, at, state, verdict, report, replay } = share;
    const isBad = state === "refused" || verdict === "failed";
    return html`<li class="card" aria-label=${title}>
      <div class="line">
        <h3>${title}</h3>
        <span role="status">${verdictBadge(share)}</span>
        <span class="actions end">
          ${replay && state === "shared" ? [watchButton(replay), downloadButton(replay)] : nothing}
          ${this.course.instructor || from === this.course.you ? html`<button @click=${() => this.discard(share)}>Delete</button>` : nothing}
        </span>
      </div>
      <p class="aside">${routeText(share)} · ${time(at)}</p>
      ${report ? html`<details ?open=${isBad}><summary>${state === "refused" ? "Why it was refused" : "What the check found"}</summary><pre class=${isBad ? "problem" : ""}>${report}</pre></details>` : nothing}
      ${discussionList(share)}
    </li>`;
  }

  private async discard({ id, title }: Share): Promise<void> {
    if (
      await confirmed(
        `Delete “${title}”?`,
        "The replay and its discussion will be gone for everyone.",
        "Delete",
      )
    )
      await this.action.run(() => send("DELETE", `shares/${id}`));
  }
}
