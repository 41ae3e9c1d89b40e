import { html, type TemplateResult } from "lit";
import type { Overlay } from "../draw/picture";
import type { Selection } from "../draw/scene";
import { decidingSeat } from "./actions";
import { footer, layerMenus, zoomButtons } from "./controls";
import "./log-panel";
import type { Session } from "./session";
import "./stage";
import type { Stage } from "./stage";
import type { Viewpoint } from "./viewpoint";

const THIN =
  "This replay is thin: it holds only actions, and needs the engine to become ticks. Open it with 'terrarium view', or make it full with 'terrarium export --format replay'.";

/** The picture with its buttons, or why there is none. */
export function picture(
  session: Session,
  viewpoint: Viewpoint,
  stage: () => Stage,
  overlay?: Overlay,
): TemplateResult {
  const { replay, drawing, journal, playhead, tracker } = session;
  const { notExpanded } = replay.file.source;
  if (!drawing)
    return html`<p class="stage message">${notExpanded ? `This replay is thin, and cannot be expanded: ${notExpanded}.` : THIN}</p>`;
  const { tick } = replay.world;
  const { selection, showsView } = viewpoint;
  // A view is of the tick before, so the picture then stands where this tick begins.
  const dims =
    showsView &&
    !!drawing.sight &&
    !playhead.playing &&
    replay.hasPrevious &&
    !!selection &&
    decidingSeat(replay, drawing, selection) !== undefined;
  return html`<div class="stage">
    <terrarium-stage .replay=${replay} .drawing=${drawing} .dims=${dims} .overlay=${overlay} .time=${tick - 1 + (dims ? 0 : playhead.progress)} .selection=${viewpoint.selection}
      .notes=${journal.notesAt(tick)} .trails=${tracker!.trails} .showsTrails=${viewpoint.showsTrails} .follows=${viewpoint.follows}
      @pick=${(event: CustomEvent<Selection | null>) => viewpoint.select(event.detail ?? undefined)}></terrarium-stage>
    ${zoomButtons(stage)}
    ${layerMenus(drawing, stage)}
  </div>`;
}

/** What lies under the picture: the log and the timeline. */
export function logAndTimeline(session: Session): TemplateResult {
  const { replay, journal, playhead } = session;
  return html`<terrarium-log .session=${session} .notes=${journal.shownNotes} .faults=${journal.faults} .tick=${replay.world.tick}
      .jumps=${playhead.jumps} ></terrarium-log>
    ${footer(playhead, replay, journal.marks, replay.file.missing)}`;
}
