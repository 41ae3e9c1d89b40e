import { html, nothing, type TemplateResult } from "lit";
import type { Replay } from "../format/replay";
import { titleOf } from "../games";
import { settingText } from "./words";

const KEYS = [
  ["Space", "Play or pause"],
  ["R", "Play backward"],
  ["← →", "Step; by ten with Shift"],
  ["↑ ↓", "Change the speed"],
  ["[ ]", "Previous or next mark"],
  ["Home, End", "First or last tick"],
  ["+ − 0", "Zoom"],
  ["W A S D", "Pan"],
  ["N, Esc", "Select the next entity, or none"],
  ["F", "Follow the selection"],
  ["T", "Trails"],
  ["M", "Write a remark"],
  ["P, C", "Save the picture, or a clip"],
  ["?", "This help"],
];

/** The game, its setting, and anything wrong with the file or its picture. */
export function heading(
  { header, summary, damage, isLive }: Replay,
  drawingProblem: string,
  tools: TemplateResult | typeof nothing,
): TemplateResult {
  const broken = summary?.violation;
  const notice =
    `${damage} ${broken ? `The match broke the invariant ${broken.invariant} at tick ${broken.tick}: ${broken.entity} ${broken.message}.` : ""}`.trim();
  return html`<header>
    <slot></slot>
    <h1>${titleOf(header.game)}</h1>
    ${isLive ? html`<span class="live">Live</span>` : nothing}
    <span class="aside">${settingText([...header.parameters.map(({ name, value }): [string, string] => [name, value]), ["seed", `${header.seed}`]])}</span>
    ${header.parent ? html`<span class="aside">forked from ${header.parent.name} at tick ${header.parent.tick}</span>` : nothing}
    <span class="tools"><slot name="tools"></slot>${tools}</span>
  </header>
  <div class="notice"><slot name="notice"></slot>${[notice, drawingProblem].map((text) => (text ? html`<p class="problem" role="status">${text}</p>` : nothing))}</div>`;
}

export const HELP = html`<dialog aria-label="Keys">
  <form method="dialog"><button class="close">Close</button></form>
  <h2>Keys</h2>
  <table>${KEYS.map(([keys, does]) => html`<tr><td><b>${keys}</b></td><td>${does}</td></tr>`)}</table>
</dialog>`;
