import { Task } from "@lit/task";
import { html, nothing } from "lit";
import { customElement } from "lit/decorators.js";
import { address, link } from "../site/api";
import type { Lists, Practice, Round, Share } from "./answers";
import { pageLink } from "./pages";
import { classStyles, Part } from "./part";
import { downloadButton, fetchReplay } from "./replay-links";
import { roundVersions, versionsText } from "./rounds/versions";
import { practiceDiscussion, shareDiscussion } from "./shares/discussion";
import { verdictNotice } from "./shares/verdict";
import styles from "./viewer.css";

const replay = address.get("replay") ?? "";
const tournament = address.get("tournament");

export const viewerLists = (): (keyof Lists)[] =>
  replay.startsWith("shared/") ? ["shares"] : replay.startsWith("practice/") ? ["practice"] : [];

/** The viewer's own pages, with what the class knows of the replay or the round, and the way back. */
@customElement("terrarium-class-viewer")
export class ClassViewer extends Part {
  static override styles = classStyles(styles);

  /**
   * The file of a replay that takes remarks, fetched whole because each remark replaces the server's.
   * It is null for any other, for a live one, which the viewer holds whole, and for one that the viewer must say it cannot fetch.
   */
  private readonly file = new Task(this, {
    args: () => [],
    task: () =>
      (this.share || this.practice?.state === "finished") && !address.has("compare")
        ? fetchReplay(replay).catch(() => null)
        : null,
  });

  private get share(): Share | undefined {
    return this.answers.shares.find((share) => share.replay === replay);
  }

  private get practice(): Practice | undefined {
    return this.answers.practice.find((match) => match.replay === replay);
  }

  private get round(): Round | undefined {
    return this.course.rounds.find((each) => each.tournament === tournament);
  }

  /** A group that joined later may have the name of one of the instructor's players. */
  private get ownPlayer(): string {
    const { you } = this.course;
    return this.round?.versions[you] ? you : "";
  }

  override render() {
    const { share, practice } = this;
    const file = this.file.value;
    if (file === undefined) return html`<p class="aside loading">Loading…</p>`;
    const refresh = () => this.dispatchEvent(new Event("refresh", { bubbles: true, composed: true }));
    const discussion = share
      ? shareDiscussion(share, refresh)
      : practice && practiceDiscussion(practice, refresh);
    return html`<terrarium-app served .file=${file ?? undefined} .discussion=${discussion} .isFinal=${!!practice} .you=${this.ownPlayer}>
      ${replay ? this.renderReplayParts() : this.renderListParts()}
    </terrarium-app>`;
  }

  private renderReplayParts() {
    const { share } = this;
    const round = this.course.rounds.find((each) => replay.startsWith(`${each.tournament}/`));
    const [href, text] = round
      ? [link({ tournament: round.tournament! }), round.name]
      : replay.startsWith("shared/")
        ? [pageLink("shares"), "Shared"]
        : [pageLink("practice"), "Practice"];
    return html`<span slot="home"><a href="./">Class</a> <span class="aside">/</span> <a href=${href}>${text}</a></span>
      <span slot="tools">${downloadButton(replay)}</span>
      ${share ? html`<div slot="notice">${verdictNotice(share)}</div>` : nothing}
      ${round ? html`<details slot="notice"><summary>Versions that played in ${round.name}</summary>${versionsText(round)}</details>` : nothing}`;
  }

  private renderListParts() {
    const { round } = this;
    return html`<a slot="home" href="./">Class</a>
      <div slot="nav">
        <terrarium-class-header .answers=${this.answers} current=${tournament === null ? "replays" : "rounds"}></terrarium-class-header>
        ${round && round.state !== "published" ? html`<p class="banner warning">This round is not published, so only you can see it.</p>` : nothing}
        ${round ? html`<h2>Versions that played</h2>${roundVersions(round, this.answers)}` : nothing}
        ${round && !this.course.instructor ? html`<p class="download"><a class="button" href="api/rounds/${encodeURIComponent(round.name)}/results.zip" download>Download the round</a> <span class="aside">Every replay, with your own notes.</span></p>` : nothing}
      </div>`;
  }
}
