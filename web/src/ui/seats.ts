import { html, nothing, type TemplateResult } from "lit";
import { type Drawing, seatColour } from "../draw/scene";
import type { Replay } from "../format/replay";
import type { Journal } from "./journal";
import { seatRemark } from "./words";

/** A card for each seat: who plays it, its score, and the switch for its notes. */
export function seatCards(
  replay: Replay,
  drawing: Drawing | undefined,
  journal: Journal,
  onSwitch: () => void,
): TemplateResult {
  const score = (seat: number) =>
    (drawing ? replay.world.score(seat) : replay.summary?.seats[seat]?.score)?.toLocaleString("en") ?? "none";
  const toggle = (seat: number) => {
    journal.toggle(seat);
    onSwitch();
  };
  return html`<section>
    <h2 class="split"><span>Seats</span><span>Score</span></h2>
    ${replay.header.seats.map(
      (seat, number) =>
        html`<div class="seat" .style=${`--seat: ${seatColour(number, drawing)}`}>
        <div class="split">
          <span class="who"><span class="aside">${number}</span> <b>${seat.name}</b> <span class="aside">${seatRemark(seat)}</span></span>
          ${
            journal.hasNotes(number)
              ? html`<label class="aside"><input type="checkbox" aria-label="Notes of seat ${number}" .checked=${journal.shows(number)} @change=${() => toggle(number)} />notes</label>`
              : nothing
          }
          <b class="score">${score(number)}</b>
        </div>
        ${seat.settings.length ? html`<div class="aside settings">${seat.settings.map(({ name, value }) => `${name}=${value}`).join(", ")}</div>` : nothing}
        ${drawing?.seatDetail ? html`<div class="split">${drawing.seatDetail(number)}</div>` : nothing}
      </div>`,
    )}
  </section>`;
}
