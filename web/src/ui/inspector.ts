import { html, nothing, type TemplateResult } from "lit";
import type { Selection } from "../draw/scene";
import type { Table, World } from "../format/world";
import { Field_Type } from "../generated/replay_pb";
import { valueText } from "./words";

/** Chooses any entity and lists its fields, from the schema alone. */
export function inspector(
  world: World,
  selection: Selection | undefined,
  select: (selection?: Selection) => void,
  extra?: TemplateResult,
): TemplateResult {
  const chooseKind = (event: Event) => {
    const kind = (event.target as HTMLSelectElement).value;
    select(kind ? { kind, id: world.table(kind).ids()[0] ?? 0 } : undefined);
  };
  const chooseId = (event: Event) =>
    select(selection && { kind: selection.kind, id: (event.target as HTMLInputElement).valueAsNumber || 0 });
  return html`<section class="inspector">
    <h2>Inspector</h2>
    <div class="chooser">
      <select aria-label="Kind of entity" @change=${chooseKind}>
        <option value="" .selected=${!selection}>Click something, or choose</option>
        ${[...world.entities, world.table("action")].map(({ kind }) => html`<option .selected=${kind.name === selection?.kind}>${kind.name}</option>`)}
      </select>
      ${selection ? html`<input type="number" aria-label="Id" min="0" .value=${String(selection.id)} @input=${chooseId} />` : nothing}
    </div>
    ${selection ? fields(world.table(selection.kind), selection.id, select) : nothing} ${extra}
  </section>`;
}

function fields(table: Table, id: number, select: (selection: Selection) => void): TemplateResult {
  if (!table.has(id)) return html`<p class="aside">There is no ${table.kind.name} ${id} at this tick.</p>`;
  return html`<dl>
    ${table.kind.fields.map((field) => {
      const value = table.value(field.name, id);
      const shown =
        field.type === Field_Type.REFERENCE && value !== null
          ? html`<button class="link" @click=${() => select({ kind: field.target, id: Number(value) })}>${field.target} ${value}</button>`
          : valueText(field, value);
      return html`<div data-field=${field.name}><dt>${field.name}</dt><dd>${shown}</dd></div>`;
    })}
  </dl>`;
}
