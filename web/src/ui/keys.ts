import { html } from "lit";
import { scanEvents } from "../format/events";
import { jumpAmong } from "./controls";
import type { LogPanel } from "./log-panel";
import type { Session } from "./session";
import type { ShowTools } from "./show-tools";
import { nextSelection, type Viewpoint } from "./viewpoint";

const KEYS = [
  ["Space", "Play or pause"],
  ["R", "Play backward"],
  ["← →", "Step; by ten with Shift"],
  ["↑ ↓", "Change the speed"],
  ["Home, End", "First or last tick"],
  ["[ ]", "Previous or next mark"],
  ["E", "Next event; previous with Shift"],
  ["X", "Next fault; previous with Shift"],
  ["V", "Next violation of a check; previous with Shift"],
  ["L, /", "Show or hide the log; search it"],
  ["+ − 0", "Zoom"],
  ["W A S D", "Pan"],
  ["N, Esc", "Select the next entity, or none"],
  ["F", "Follow the selection"],
  ["T", "Trails"],
  ["M", "Write a remark"],
  ["P, C", "Save the picture, or a clip"],
  ["?", "This help"],
];

export const HELP = html`<dialog aria-label="Keys">
  <form method="dialog"><button class="close">Close</button></form>
  <h2>Keys</h2>
  <table>${KEYS.map(([keys, does]) => html`<tr><td><b>${keys}</b></td><td>${does}</td></tr>`)}</table>
</dialog>`;

interface Parts {
  tools: ShowTools;
  log: LogPanel;
  help: HTMLDialogElement;
}

/** The keys that a single replay has beyond those of `commandFor`. */
export function replayCommands(
  session: Session,
  viewpoint: Viewpoint,
  { tools, log, help }: Parts,
): Record<string, () => void> {
  const { playhead, journal } = session;
  return {
    e: () => jumpToEvent(session, 1),
    E: () => jumpToEvent(session, -1),
    x: () => jumpAmong(playhead, journal.faults, 1, "fault"),
    X: () => jumpAmong(playhead, journal.faults, -1, "fault"),
    v: () => jumpAmong(playhead, journal.violations, 1, "violation of a check"),
    V: () => jumpAmong(playhead, journal.violations, -1, "violation of a check"),
    l: () => log.toggleAttribute("open"),
    "/": () => log.search(),
    n: () => viewpoint.select(nextSelection([session.replay.world], session.drawing, viewpoint.selection)),
    Escape: () => viewpoint.select(),
    f: viewpoint.toggleFollow,
    t: viewpoint.toggleTrails,
    m: () => tools.remark(),
    p: () => tools.savePicture(),
    c: () => tools.clip(),
    "?": () => help.showModal(),
  };
}

/** Any event counts, also one that the timeline does not show. */
async function jumpToEvent({ replay, playhead, watch }: Session, direction: 1 | -1): Promise<void> {
  playhead.pause();
  const from = playhead.target;
  try {
    const { value } = await scanEvents(
      replay.file,
      from + direction,
      direction,
      () => true,
      watch.pace(),
    ).next();
    if (playhead.target !== from) return;
    if (value) playhead.jumpTo(value[0].tick);
    else playhead.stay(`There is no ${direction > 0 ? "later" : "earlier"} event.`);
  } catch (error) {
    watch.report(error);
  }
}
