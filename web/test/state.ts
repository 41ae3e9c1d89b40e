import type { Table, World } from "../src/format/world";

/** A state in the shape of `show --json`. */
export function stateOf(world: World) {
  const rows = (table: Table) =>
    table.ids().map((id) => ({
      id,
      ...Object.fromEntries(table.kind.fields.map(({ name }) => [name, table.value(name, id)])),
    }));
  return {
    tick: world.tick,
    entities: Object.fromEntries(world.entities.map((table) => [table.kind.name, rows(table)])),
    events: world.events.map(({ kind, values }) => ({ kind: kind.name, ...values })),
    actions: rows(world.table("action")),
    scores: world
      .table("seat")
      .ids()
      .map((seat) => world.score(seat)),
  };
}
