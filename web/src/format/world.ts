import { type EventKind, type Field, Field_Type, type Kind, type Schema } from "../generated/replay_pb";

export type Value = number | string | boolean | null;

export interface GameEvent {
  tick: number;
  kind: EventKind;
  values: Record<string, Value>;
}

export const NO_NUMBER = -(2 ** 31);
const MAX_VALUES = 12_000_000;
const bits = new DataView(new ArrayBuffer(8));

/** A stored integer in the game's own terms. */
export function decodeValue(field: Field, stored: number): Value {
  switch (field.type) {
    case Field_Type.CHOICE:
      return field.labels[stored] ?? null;
    case Field_Type.FLAG:
      return stored !== 0;
    case Field_Type.REFERENCE:
      return stored < 0 ? null : stored;
    default:
      return stored === NO_NUMBER ? null : stored / 10 ** field.decimals;
  }
}

export function widthOf(field: Field): number {
  return field.type === Field_Type.EXACT ? 2 : 1;
}

/** All entities of one kind. Column 0 is presence, and an absent entity's values are 0. */
export class Table {
  columns: Int32Array[];
  idLimit = 0;
  count = 0;
  private readonly places = new Map<string, { field: Field; column: number }>();

  constructor(
    readonly kind: Kind,
    private readonly reserve: (values: number) => void,
  ) {
    let column = 1;
    for (const field of kind.fields) {
      this.places.set(field.name, { field, column });
      column += widthOf(field);
    }
    this.columns = Array.from({ length: column }, () => new Int32Array());
  }

  has(id: number): boolean {
    return this.columns[0]![id] === 1;
  }

  ids(): number[] {
    const ids: number[] = [];
    for (let id = 0; id < this.idLimit; id++) if (this.has(id)) ids.push(id);
    return ids;
  }

  field(name: string): Field | undefined {
    return this.places.get(name)?.field;
  }

  columnIndex(name: string): number {
    const place = this.places.get(name);
    if (!place) throw new Error(`The replay's ${this.kind.name} has no field ${name}.`);
    return place.column;
  }

  /** A field's stored integers, valid until the world next changes. */
  column(name: string): Int32Array {
    return this.columns[this.columnIndex(name)]!;
  }

  value(name: string, id: number): Value {
    const column = this.columnIndex(name);
    const field = this.field(name)!;
    const stored = this.columns[column]![id] ?? 0;
    if (field.type !== Field_Type.EXACT) return decodeValue(field, stored);
    bits.setInt32(0, stored);
    bits.setInt32(4, this.columns[column + 1]![id] ?? 0);
    return bits.getFloat64(0);
  }

  number(name: string, id: number): number {
    return Number(this.value(name, id));
  }

  add(id: number): void {
    const capacity = this.columns[0]!.length;
    if (id >= capacity) {
      const wanted = Math.max(id + 1, capacity + (capacity >> 2) + 4);
      this.reserve((wanted - capacity) * this.columns.length);
      this.columns = this.columns.map((column) => widened(column, wanted));
    }
    this.columns[0]![id] = 1;
    this.idLimit = Math.max(this.idLimit, id + 1);
    this.count++;
  }

  remove(id: number): void {
    for (const column of this.columns) column[id] = 0;
    this.count--;
  }

  clear(): void {
    for (const column of this.columns) column.fill(0);
    this.count = 0;
  }

  /** Makes this table the same as another of its kind. */
  copy(other: Table): void {
    this.columns = other.columns.map((column, index) => {
      const own = this.columns[index]!;
      if (own.length !== column.length) return column.slice();
      own.set(column);
      return own;
    });
    this.idLimit = other.idLimit;
    this.count = other.count;
  }
}

export function widened(column: Int32Array, length: number): Int32Array {
  const wider = new Int32Array(length);
  wider.set(column);
  return wider;
}

/** The whole state at one tick. Its tables are actions, seats, and then the game's entities. */
export class World {
  tick = -1;
  events: GameEvent[] = [];
  readonly tables: Table[];

  constructor(schema: Schema) {
    let reserved = 0;
    const reserve = (values: number) => {
      reserved += values;
      if (reserved > MAX_VALUES) throw new Error(`The world passes the limit of ${MAX_VALUES} values.`);
    };
    this.tables = schema.kinds.map((kind) => new Table(kind, reserve));
  }

  get entities(): Table[] {
    return this.tables.slice(2);
  }

  table(name: string): Table {
    const table = this.tables.find((candidate) => candidate.kind.name === name);
    if (!table) throw new Error(`The replay has no kind ${name}.`);
    return table;
  }

  score(seat: number): number | null {
    return this.table("seat").value("score", seat) as number | null;
  }
}
