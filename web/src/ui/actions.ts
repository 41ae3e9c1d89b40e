import type { Drawing, Selection } from "../draw/scene";
import { hiddenCode } from "../format/hidden-code";
import type { Replay } from "../format/replay";
import type { GameEvent, Table, Value } from "../format/world";
import { Field_Type, Predictor_Type } from "../generated/replay_pb";

/** What an entity asked for at the present tick, and what became of it. */
export interface Request {
  /** Ids in the table of actions. */
  actions: number[];
  /** The refusals of those actions. */
  refusals: GameEvent[];
  /** The refusals that the game only counts for the seat, and that may include this entity's. */
  seatRefusals: GameEvent[];
  /** Its seat's fault at this tick, which may be why it asked for nothing. */
  fault?: GameEvent;
}

/** The request of an entity that acts, of a seat, or of one action itself. Undefined for anything else. */
export function requestOf(replay: Replay, drawing: Drawing, selection: Selection): Request | undefined {
  const { world } = replay;
  const table = world.table("action");
  const actions = idsOf(replay, drawing, selection)?.filter((id) => table.has(id));
  if (!actions) return undefined;
  const refused = world.events.filter(({ kind }) => kind.name === "refused");
  const chosen = new Set(actions);
  const seat =
    actions.length > 0 && !tookEffect(world.table(selection.kind), selection.id)
      ? table.value("seat", actions[0]!)
      : null;
  const owner = seatOf(replay, selection);
  return {
    fault: world.events.find(({ kind, values }) => kind.name === "fault" && values.seat === owner),
    actions,
    refusals: refused.filter(({ values }) => values.action !== null && chosen.has(Number(values.action))),
    seatRefusals: refused.filter(({ values }) => values.action === null && values.seat === seat),
  };
}

/** Why the actions of a seat, or the table of all actions, are not all there. */
export function hiddenFrom({ header: { seats } }: Replay, { kind, id }: Selection): string | undefined {
  return hiddenCode(kind === "action" ? seats : kind === "seat" ? seats.slice(id, id + 1) : []);
}

/** The entity that a refusal is about, or failing that its action or its seat. */
export function subjectOf(replay: Replay, { values }: GameEvent): Selection {
  if (values.action === null) return { kind: "seat", id: Number(values.seat) };
  return { kind: actors(replay)?.kind.name ?? "action", id: Number(values.action) };
}

/** The seat that decides for a selection, if one does. */
export function decidingSeat(replay: Replay, drawing: Drawing, selection: Selection): number | undefined {
  const seat =
    drawing.seatOf?.(selection) ?? (idsOf(replay, drawing, selection) && seatOf(replay, selection));
  return typeof seat === "number" && seat < replay.header.seats.length ? seat : undefined;
}

function seatOf({ world, header }: Replay, { kind, id }: Selection): Value {
  const table = world.table(kind);
  const owner = ownerField(table);
  if (owner) return table.has(id) ? table.value(owner.name, id) : null;
  return kind === "seat" || table.idLimit <= header.seats.length ? id : null;
}

const ownerField = ({ kind }: Table) =>
  kind.fields.find(({ type, target }) => type === Field_Type.REFERENCE && target === "seat");

function idsOf(replay: Replay, drawing: Drawing, selection: Selection): number[] | undefined {
  const { kind, id } = selection;
  const actions = replay.world.table("action");
  if (kind === "seat") return actions.ids().filter((row) => actions.value("seat", row) === id);
  if (kind === "action" || kind === actors(replay)?.kind.name) return [id];
  return drawing.actionsOf?.(selection);
}

/**
 * The kind whose ids the actions have. A schema says so where it predicts a field from the action. Otherwise it is the
 * game's first kind, if every action has the id of one that belongs to the action's seat.
 */
function actors({ world, header }: Replay): Table | undefined {
  const predicted = world.entities.find(effectFlag);
  const [first] = world.entities;
  if (predicted || !first) return predicted;
  const owner = ownerField(first);
  if (!owner && first.idLimit > header.seats.length) return undefined;
  const actions = world.table("action");
  const fits = (id: number) =>
    owner
      ? !first.has(id) || first.value(owner.name, id) === actions.value("seat", id)
      : id === actions.value("seat", id);
  return actions.ids().every(fits) ? first : undefined;
}

/** The flag that a schema says is set when an entity's action was carried out. */
function effectFlag({ kind }: Table): string | undefined {
  return kind.fields.find(({ predictor }) => predictor?.type === Predictor_Type.ACTION)?.predictor?.via;
}

function tookEffect(table: Table, id: number): boolean {
  const flag = effectFlag(table);
  return !!flag && table.value(flag, id) === true;
}
