import { html, nothing, type TemplateResult } from "lit";
import type { Selection } from "../draw/scene";
import type { Table, World } from "../format/world";
import { nameOf, selectionOf } from "../ui/viewpoint";
import { eventText, valueText } from "../ui/words";

const LISTED = 12;

/** The ids of the entities that only one table has, or whose fields differ. */
function differing(one: Table, other: Table): number[] {
  const ids = Array.from({ length: Math.max(one.idLimit, other.idLimit) }, (_, id) => id);
  return ids.filter((id) =>
    one.columns.some((column, index) => (column[id] ?? 0) !== (other.columns[index]?.[id] ?? 0)),
  );
}

const layoutOf = ({ tables }: World) =>
  tables.map(({ kind }) => [kind.name, ...kind.fields.map(({ name }) => name)]).join(";");

export const areComparable = (one: World, other: World) => layoutOf(one) === layoutOf(other);

/** The entities, and then the actions and seats, that differ between two comparable worlds. */
export const differingIn = (one: World, other: World): Selection[] =>
  [...one.entities, one.table("action"), one.table("seat")].flatMap((table) =>
    differing(table, other.table(table.kind.name)).map((id) => ({ kind: table.kind.name, id })),
  );

export const differInEvents = (one: World, other: World) =>
  one.events.map(eventText).join("\n") !== other.events.map(eventText).join("\n");

function fields(one: Table, other: Table, id: number): TemplateResult {
  const name = `${one.kind.name} ${id}`;
  if (one.has(id) !== other.has(id))
    return html`<p>Only the ${one.has(id) ? "first" : "second"} has ${name}.</p>`;
  const changed = one.kind.fields.filter(({ name }) => one.value(name, id) !== other.value(name, id));
  if (changed.length === 0) return html`<p class="aside">In both, ${name} is the same.</p>`;
  return html`<p class="changes">
    <b>${name}</b>
    ${changed.map((field) => html`<span data-field=${field.name}><span class="aside">${field.name}</span> <mark>${valueText(field, one.value(field.name, id))}</mark> against <mark>${valueText(field, other.value(field.name, id))}</mark></span>`)}
  </p>`;
}

/** What differs between two worlds: the entities, to select, and the fields of the one that is selected. */
export function differences(
  one: World,
  other: World,
  selected: string,
  select: (entity: string) => void,
): TemplateResult {
  if (one.tick !== other.tick)
    return html`<p class="aside">The first stands at tick ${one.tick} and the second at ${other.tick}, because one has no such tick.</p>`;
  if (!areComparable(one, other)) return html`<p class="aside">They are of different games or rules.</p>`;
  const chosen = selectionOf(
    selected,
    one.tables.map(({ kind }) => kind),
  );
  const found = differingIn(one, other).map(nameOf);
  const none = () =>
    differInEvents(one, other) ? "Only the events differ at this tick." : "Nothing differs at this tick.";
  return html`<p class="changes entities">
      <span class="aside">${found.length === 0 ? none() : "Different at this tick:"}</span>
      ${found.slice(0, LISTED).map((entity) => html`<button class="link" aria-pressed=${entity === selected} @click=${() => select(entity)}>${entity.replace(":", " ")}</button>`)}
      ${found.length > LISTED ? html`<span class="aside">and ${found.length - LISTED} more</span>` : nothing}
    </p>
    ${chosen ? fields(one.table(chosen.kind), other.table(chosen.kind), chosen.id) : nothing}`;
}
