import { html, nothing, type TemplateResult } from "lit";
import type { GameEvent, Table } from "../format/world";
import { Field_Type } from "../generated/replay_pb";
import type { Request } from "./actions";
import { eventText, valueText } from "./words";

const LISTED = 6;

const reasonOf = ({ values }: GameEvent) => String(values.reason).replaceAll("_", " ");

/** What was asked for at this tick, and why it was refused. Of many actions, the refused ones come first. */
export function requestView(
  table: Table,
  { actions, refusals, seatRefusals, fault }: Request,
): TemplateResult {
  const refusalOf = new Map(refusals.map((refusal) => [Number(refusal.values.action), refusal]));
  const listed = [...new Set([...refusalOf.keys(), ...actions])].slice(0, LISTED);
  const line = (id: number) => {
    const refusal = refusalOf.get(id);
    return html`<p><span class="aside">${actions.length > 1 ? `Action ${id}` : "Asked for"}:</span> ${actionText(table, id)}
      ${refusal ? html`<b class="problem">Refused: ${reasonOf(refusal)}</b>` : nothing}</p>`;
  };
  const counts = seatRefusals.map((refusal) => `${refusal.values.count} ${reasonOf(refusal)}`).join(", ");
  return html`<div class="request">
    ${actions.length > 0 ? listed.map(line) : html`<p class="aside">Asked for nothing at this tick.</p>`}
    ${fault ? html`<p><b class="problem">${eventText(fault)}</b></p>` : nothing}
    ${actions.length > LISTED ? html`<p class="aside">And ${actions.length - LISTED} more.</p>` : nothing}
    ${counts ? html`<p><b class="problem">Refused for seat ${seatRefusals[0]!.values.seat}: ${counts}</b> <span class="aside">The replay counts these by seat, and does not say whose they were.</span></p>` : nothing}
  </div>`;
}

function actionText(table: Table, id: number): string {
  return table.kind.fields
    .slice(1)
    .flatMap((field, i) => {
      const value = table.value(field.name, id);
      // A choice that comes first says what kind of action it is, and needs no name.
      const name = i === 0 && field.type === Field_Type.CHOICE ? "" : `${field.name} `;
      return value === null ? [] : `${name}${valueText(field, value)}`.replaceAll(" ", "\u00a0");
    })
    .join(" · ");
}
