import { html, nothing, type TemplateResult } from "lit";
import { FileReplaced } from "../format/source";
import { titleOf } from "../games";
import type { Session } from "./session";
import { settingText } from "./words";

/** The game and its setting. */
export function heading(
  { replay: { header, world }, watch, drawing }: Session,
  tools: TemplateResult | typeof nothing,
): TemplateResult {
  const setting = settingText([
    ...header.parameters.map(({ name, value }): [string, string] => [name, value]),
    ["seed", `${header.seed}`],
  ]);
  return html`<header>
    <slot></slot>
    <h1>${titleOf(header.game)}</h1>
    ${watch.isLive ? html`<span class="live">Live</span>` : nothing}
    <span class="aside setting" tabindex="-1" title=${setting}>${setting}${header.parent ? ` · forked from ${header.parent.name} at tick ${header.parent.tick}` : ""}</span>
    ${drawing ? html`<b class="scores" title="Scores">${header.seats.map((_, seat) => world.score(seat)?.toLocaleString("en") ?? "none").join(" : ")}</b>` : nothing}
    <span class="tools"><slot name="tools"></slot>${tools}</span>
  </header>`;
}

/** Anything wrong with the file, the match or the picture. `reopen` loads the file that now has the name. */
export function notices(session: Session, reopen: () => void): TemplateResult {
  const { replay, drawing, drawingProblem, playhead } = session;
  const { file, summary, highlights } = replay;
  const broken = summary?.violation;
  return html`<div class="notice">
    <slot name="notice"></slot>
    ${troubleNotice(session, reopen)}
    ${notice(file.damage)}
    ${summary?.unfinished ? notice(`This replay is unfinished: the match went on after tick ${summary.lastTick}, so the scores are not final.`) : nothing}
    ${broken ? notice(`The match broke the invariant ${broken.invariant} at tick ${broken.tick}: ${broken.entity} ${broken.message}.`, drawing && file.has(broken.tick) ? ["Go there", () => playhead.jumpTo(broken.tick)] : undefined) : nothing}
    ${highlights.stoppedAt === undefined ? nothing : notice(`There are too many faults and events to mark them all after tick ${highlights.stoppedAt}.`)}
    ${notice(drawingProblem)}
  </div>`;
}

function troubleNotice({ watch, replay }: Session, reopen: () => void) {
  const { trouble } = watch;
  if (!trouble) return nothing;
  if (trouble instanceof FileReplaced)
    return notice(`${trouble.message} This is the old one.`, ["Load the new one", reopen]);
  const text = replay.file.isLive
    ? `The match has stopped, or its server cannot be reached. What was played, up to tick ${replay.lastTick}, stays here.`
    : trouble.message;
  return notice(text, ["Try again", () => watch.retry()]);
}

function notice(text: string, offer?: [label: string, accept: () => void]) {
  if (!text) return nothing;
  return html`<p class="problem" role="status">${text} ${offer ? html`<button class="link" @click=${offer[1]}>${offer[0]}</button>` : nothing}</p>`;
}
