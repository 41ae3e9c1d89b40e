import { html, nothing } from "lit";
import { until } from "lit/directives/until.js";
import { hiddenCode } from "../format/hidden-code";
import type { Replay, SeatNote } from "../format/replay";
import type { Table } from "../format/world";
import { Note_Type } from "../generated/replay_pb";

const STATES_PER_SEAT = 10_000;
const UNKNOWN_INSTRUCTION = "not known, as the round in which the brain arrived cannot be read";

/** Makes what the inspector shows of an ant's thinking: its instruction, and its line of source. */
export function brainTracer(replay: Replay) {
  const { world } = replay;
  const swarm = world.table("ant");
  const brains = new Map<number, Promise<Table | undefined>>();

  /** A brain is the action of the round in which it arrived, so a second cursor fetches it. */
  async function fetchBrain(round: number): Promise<Table | undefined> {
    const scout = replay.scout();
    await scout.seek(round).catch(() => brains.delete(round));
    return scout.world.tick === round ? scout.world.table("action") : undefined;
  }

  async function instructionText(round: number, row: number): Promise<string> {
    if (!brains.has(round)) brains.set(round, fetchBrain(round));
    const rows = await brains.get(round);
    if (!rows?.has(row)) return UNKNOWN_INSTRUCTION;
    const [op, where, condition, number, next, otherwise] = [
      "op",
      "where",
      "condition",
      "number",
      "next",
      "otherwise",
    ].map((field) => String(rows.value(field, row)).replaceAll("_", " "));
    const counts = op === "flip" || op!.endsWith("mark") || (op === "sense" && condition === "marker");
    return `${op}${op === "sense" ? ` ${where} ${condition}` : ""}${counts ? ` ${number}` : ""} → ${next}${next === otherwise ? "" : `, or else ${otherwise}`}`;
  }

  function trace(id: number, notes: SeatNote[]) {
    const hidden = hiddenCode([replay.header.seats[swarm.column("colour")[id]!]!]);
    if (hidden) return html`<p class="aside">${hidden}</p>`;
    if (!swarm.field("state"))
      return html`<p class="aside">Record with --trace to see what it is thinking.</p>`;
    const [seat, state] = [swarm.column("colour")[id]!, swarm.number("state", id)];
    const given = replay.highlights.all.findLast(
      ({ tick, kind, values }) =>
        kind.name === "brain" &&
        values.colour === swarm.value("colour", id) &&
        tick <= Math.max(1, world.tick),
    );
    if (!given)
      return replay.file.missing.length > 0
        ? html`<pre class="instruction">${state}: ${UNKNOWN_INSTRUCTION}</pre>`
        : undefined;
    const source = notes.find(
      (note) => note.type === Note_Type.SOURCE && note.seat === seat && note.tick === given.tick,
    );
    const line = source?.numbers[state];
    return html`<pre class="instruction">${state}: ${until(instructionText(given.tick, seat * STATES_PER_SEAT + state))}</pre>
      ${line ? html`<pre class="source"><span class="aside">line ${line} </span>${source.text.split("\n")[line - 1]}</pre>` : nothing}`;
  }

  return trace;
}
