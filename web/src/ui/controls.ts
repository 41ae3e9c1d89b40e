import { html, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { Drawing } from "../draw/scene";
import { countBefore } from "../format/by-tick";
import "./timeline";
import type { Cursor, Playhead } from "./playhead";
import type { Stage } from "./stage";
import type { Mark } from "./timeline";

export const SPEEDS = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000, 5000];
const ZOOM_STEP = 1.5;
const PAN_PIXELS = 80;

const PLAY = "M6 3L17 10L6 17z";
const PAUSE = "M5 4h4v12H5zM11 4h4v12h-4z";
const REVERSE = "M14 3L3 10l11 7z";
const BACK = "M4 4h2.500v12H4zM16 4v12L7 10z";
const FORWARD = "M13.500 4H16v12h-2.500zM4 4v12l9-6z";

export function button(label: string, path: string, onClick: () => void, className = ""): TemplateResult {
  return html`<button class=${className} aria-label=${label} title=${label} @click=${onClick}>
    <svg viewBox="0 0 20 20" aria-hidden="true"><path d=${path} /></svg>
  </button>`;
}

function toggle(playhead: Playhead): void {
  if (playhead.playing) playhead.pause();
  else playhead.play();
}

/** Jumps to the next or the previous of some things in order of tick. Past the end it goes round, and says so. */
export function jumpAmong(
  playhead: Playhead,
  things: { tick: number }[],
  direction: 1 | -1,
  noun: string,
): void {
  const { target } = playhead;
  const [further, end] = direction > 0 ? ["later", "first"] : ["earlier", "last"];
  const thing = things[direction > 0 ? countBefore(things, target + 1) : countBefore(things, target) - 1];
  const round = things.at(direction > 0 ? 0 : -1);
  if (thing) playhead.jumpTo(thing.tick);
  else if (round) playhead.jumpTo(round.tick, `There is no ${further} ${noun}, so this is the ${end}.`);
  else playhead.stay(`There is no ${noun}.`);
}

function transport(playhead: Playhead): TemplateResult {
  return html`${button("Play backward", REVERSE, () => playhead.play(-1))}
    ${button("Step back", BACK, () => playhead.stepTo(playhead.target - 1))}
    ${button(playhead.playing ? "Pause" : "Play", playhead.playing ? PAUSE : PLAY, () => toggle(playhead), "primary")}
    ${button("Step forward", FORWARD, () => playhead.stepTo(playhead.target + 1))}`;
}

/** The nearest speed that the menu offers. */
export function offeredSpeed(wanted: number): number {
  return SPEEDS.reduce((best, speed) => (Math.abs(speed - wanted) < Math.abs(best - wanted) ? speed : best));
}

function speedMenu(playhead: Playhead): TemplateResult {
  const choose = (event: Event) => {
    playhead.ticksPerSecond = Number((event.target as HTMLSelectElement).value);
  };
  return html`<select aria-label="Speed" @change=${choose}>
    ${SPEEDS.map((speed) => html`<option value=${speed} .selected=${speed === playhead.ticksPerSecond}>${speed} ticks/s</option>`)}
  </select>`;
}

export function zoomButtons(stage: () => Stage): TemplateResult {
  return html`<div class="zoom">
    ${button("Zoom in", "M9 4h2v5h5v2h-5v5H9v-5H4V9h5z", () => stage().byUser.zoomBy(ZOOM_STEP))}
    ${button("Zoom out", "M4 9h12v2H4z", () => stage().byUser.zoomBy(1 / ZOOM_STEP))}
  </div>`;
}

export function layerMenus({ layers = [] }: Drawing, stage: () => Stage): TemplateResult {
  return html`<div class="layers">
    ${layers.map(({ label, choices, choose }) => {
      const onChange = (event: Event) => {
        choose((event.target as HTMLSelectElement).value);
        stage().requestUpdate();
      };
      return html`<select aria-label=${label} @change=${onChange}>
        ${choices.map((choice) => html`<option value=${choice}>${label}: ${choice}</option>`)}
      </select>`;
    })}
  </div>`;
}

/** What a key does, or undefined if it is not one of the viewer's. */
export function commandFor(
  event: KeyboardEvent,
  playhead: Playhead,
  stage: Pick<Stage, "zoomBy" | "pan">,
  marks: Mark[],
): (() => void) | undefined {
  const stride = event.shiftKey ? 10 : 1;
  const changeSpeed = (by: number) => {
    playhead.ticksPerSecond = SPEEDS[SPEEDS.indexOf(playhead.ticksPerSecond) + by] ?? playhead.ticksPerSecond;
  };
  const commands: Record<string, () => void> = {
    " ": () => toggle(playhead),
    r: () => playhead.play(-1),
    ArrowLeft: () => playhead.stepTo(playhead.target - stride),
    ArrowRight: () => playhead.stepTo(playhead.target + stride),
    ArrowUp: () => changeSpeed(1),
    ArrowDown: () => changeSpeed(-1),
    Home: () => playhead.stepTo(0),
    End: () => playhead.stepTo(Number.POSITIVE_INFINITY),
    "[": () => jumpAmong(playhead, marks, -1, "mark"),
    "]": () => jumpAmong(playhead, marks, 1, "mark"),
    "+": () => stage.zoomBy(ZOOM_STEP),
    "=": () => stage.zoomBy(ZOOM_STEP),
    "-": () => stage.zoomBy(1 / ZOOM_STEP),
    "0": () => stage.zoomBy(0),
    w: () => stage.pan(0, PAN_PIXELS),
    a: () => stage.pan(PAN_PIXELS, 0),
    s: () => stage.pan(0, -PAN_PIXELS),
    d: () => stage.pan(-PAN_PIXELS, 0),
  };
  return commands[event.key];
}

/** Whether a key belongs to the browser, or to the control that has the focus. */
export function isHandledElsewhere(event: KeyboardEvent): boolean {
  const target = event.composedPath()[0] as HTMLElement;
  const typing = "select, [type=number], [type=search], dialog, dialog *";
  const scrolls =
    /^Arrow(Up|Down)$/.test(event.key) &&
    event.composedPath().some((part) => part instanceof Element && part.hasAttribute("data-scrolls"));
  return (
    scrolls ||
    event.defaultPrevented ||
    event.ctrlKey ||
    event.metaKey ||
    event.altKey ||
    target.matches(event.key === " " ? `${typing}, button, summary, [type=checkbox]` : typing)
  );
}

/** After a pointer has pressed a button, Space is to play or pause, and not to press it again. */
export function takeFocusFromButton(event: MouseEvent): void {
  const pressed = event.composedPath().find((part) => part instanceof HTMLButtonElement);
  if (event.detail > 0 && pressed?.matches(":focus:not(dialog *)"))
    (event.currentTarget as HTMLElement).focus({ preventScroll: true });
}

/** The buttons, timeline and speed of one playhead. */
export function footer(
  playhead: Playhead,
  cursor: Pick<Cursor, "world" | "lastTick">,
  marks: Mark[],
  missing: [number, number][],
): TemplateResult {
  return html`<footer>
    ${transport(playhead)}
    <terrarium-timeline .tick=${live(playhead.target)} .lastTick=${cursor.lastTick} .marks=${marks} .missing=${missing}
      @go=${(event: CustomEvent<number>) => playhead.goTo(event.detail)}
      @jump=${(event: CustomEvent<number>) => playhead.jumpTo(event.detail)}></terrarium-timeline>
    <output aria-live="off" .style=${`min-width: ${2 * String(cursor.lastTick).length + 3}ch`}>${cursor.world.tick} / ${cursor.lastTick}</output>
    ${speedMenu(playhead)}
    <p class="hint" aria-live="polite">${playhead.hint}</p>
  </footer>`;
}
