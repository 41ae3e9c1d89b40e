import { type Field, Predictor_Type } from "../generated/replay_pb";
import type { WireReader } from "./chunk";
import { type Table, type World, widened, widthOf } from "./world";

/** One column of a field, and what its predictor remembers. */
interface Lane {
  field: Field;
  column: number;
  type: Predictor_Type;
  velocities: Int32Array;
}

function malformed(): Error {
  return new Error("A delta in this replay is malformed.");
}

function hasVelocity({ type }: Lane): boolean {
  return type === Predictor_Type.VELOCITY || type === Predictor_Type.BOXED;
}

/** Shortens each velocity, on both axes, so that the step ends on the edge that it would cross. */
function brake(table: Table, first: Lane, second: Lane | undefined): void {
  if (!second) throw malformed();
  const { bound } = first.field.predictor!;
  const [xs, ys] = [table.columns[first.column]!, table.columns[second.column]!];
  for (let id = 0; id < first.velocities.length; id++) {
    const [x, y, dx, dy] = [xs[id]!, ys[id]!, first.velocities[id]!, second.velocities[id]!];
    const leaves = Math.abs(x + dx) > bound || Math.abs(y + dy) > bound;
    if (!leaves || Math.max(Math.abs(x), Math.abs(y), Math.abs(dx), Math.abs(dy)) > bound) continue;
    const [roomX, roomY] = [bound - Math.sign(dx) * x, bound - Math.sign(dy) * y];
    const xFirst = roomX * Math.abs(dy) <= roomY * Math.abs(dx) && dx !== 0;
    const [part, whole] = xFirst ? [roomX, Math.abs(dx)] : [roomY, Math.abs(dy)];
    first.velocities[id] = Math.trunc((dx * part) / whole);
    second.velocities[id] = Math.trunc((dy * part) / whole);
  }
}

/** Applies runs of residuals to some of a world's tables. */
export class DeltaDecoder {
  private readonly groups: { table: Table; firstNumber: number; lanes: Lane[] }[] = [];
  private ids: Int32Array = new Int32Array(64);
  private runLength = 0;
  private nextColumn = -1;

  constructor(
    private readonly world: World,
    tables: Table[],
  ) {
    let firstNumber = 0;
    for (const table of world.tables) {
      const lanes = table.kind.fields
        .flatMap((field) => Array<Field>(widthOf(field)).fill(field))
        .map((field, index) => ({
          field,
          column: index + 1,
          type: field.predictor?.type ?? Predictor_Type.HOLD,
          velocities: new Int32Array(),
        }));
      if (tables.includes(table)) this.groups.push({ table, firstNumber, lanes });
      firstNumber += table.columns.length;
    }
  }

  apply(runs: WireReader, isKeyframe: boolean): void {
    this.runLength = 0;
    this.nextColumn = runs.remaining > 0 ? runs.sint32() : -1;
    for (const { table, firstNumber, lanes } of this.groups) {
      if (isKeyframe) table.clear();
      const newborn = this.applyPresence(table, runs, firstNumber);
      for (const lane of lanes) {
        if (lane.type === Predictor_Type.HOLD && this.nextColumn !== firstNumber + lane.column) continue;
        if (!isKeyframe && lane.type === Predictor_Type.BOXED) brake(table, lane, lanes[lane.column]);
        if (!isKeyframe) this.predictOld(table, lane, newborn);
        this.applyResiduals(table, lane, runs, firstNumber + lane.column);
        if (newborn.length > 0) this.predictNewborn(table, lane, newborn);
      }
    }
    if (this.nextColumn !== -1) throw malformed();
  }

  /** Reads the ids of a column's run, and returns how many there are. Its residuals come next. */
  private beginRun(runs: WireReader, column: number): number {
    if (column !== this.nextColumn) return 0;
    const count = runs.sint32();
    if (count === 0 && this.runLength > 0) return this.runLength;
    if (count <= 0 || count > runs.remaining) throw malformed();
    this.runLength = count;
    if (count > this.ids.length) this.ids = new Int32Array(2 * count);
    const ids = this.ids;
    for (let i = 0, id = -1; i < count; i++) {
      const gap = runs.sint32();
      id += gap + 1;
      if (gap < 0 || id > 0x7fffffff) throw malformed();
      ids[i] = id;
    }
    return count;
  }

  private endRun(runs: WireReader): void {
    this.nextColumn = runs.remaining > 0 ? runs.sint32() : -1;
  }

  private applyPresence(table: Table, runs: WireReader, column: number): number[] {
    const newborn: number[] = [];
    const count = this.beginRun(runs, column);
    for (let i = 0; i < count; i++) {
      const id = this.ids[i]!;
      const present = table.has(id);
      if (runs.sint32() !== (present ? -1 : 1)) throw malformed();
      if (present) {
        table.remove(id);
      } else {
        table.add(id);
        newborn.push(id);
      }
    }
    if (count > 0) this.endRun(runs);
    return newborn;
  }

  private predictOld(table: Table, lane: Lane, newborn: number[]): void {
    const predictor = lane.field.predictor;
    const values = table.columns[lane.column]!;
    const present = table.columns[0]!;
    if (hasVelocity(lane)) {
      const velocities = lane.velocities;
      for (let id = 0; id < velocities.length; id++) if (present[id]) values[id]! += velocities[id]!;
    } else if (predictor?.type === Predictor_Type.ACTION) {
      const flags = table.column(predictor.via);
      const steps = this.world.table("action").column(predictor.source);
      for (let id = 0; id < steps.length; id++) if (flags[id]) values[id]! += steps[id]!;
    } else {
      return;
    }
    for (const id of newborn) values[id] = 0;
  }

  private applyResiduals(table: Table, lane: Lane, runs: WireReader, column: number): void {
    const values = table.columns[lane.column]!;
    const present = table.columns[0]!;
    const accelerates = hasVelocity(lane);
    if (accelerates && lane.velocities.length < values.length)
      lane.velocities = widened(lane.velocities, values.length);
    const count = this.beginRun(runs, column);
    const ids = this.ids;
    for (let i = 0; i < count; i++) {
      const id = ids[i]!;
      const residual = runs.sint32();
      if (!present[id]) throw malformed();
      values[id]! += residual;
      if (accelerates) lane.velocities[id]! += residual;
    }
    if (count > 0) this.endRun(runs);
  }

  private predictNewborn(table: Table, lane: Lane, newborn: number[]): void {
    const predictor = lane.field.predictor;
    const values = table.columns[lane.column]!;
    if (hasVelocity(lane)) {
      for (const id of newborn) lane.velocities[id] = 0;
    } else if (predictor?.type === Predictor_Type.SEQUENCE) {
      for (let i = 1; i < newborn.length; i++) values[newborn[i]!]! += values[newborn[i - 1]!]!;
    } else if (predictor?.type === Predictor_Type.COPY) {
      const references = table.column(predictor.via);
      const sources = this.world.table(table.field(predictor.via)!.target).column(predictor.source);
      for (const id of newborn) values[id]! += sources[references[id]!] ?? 0;
    }
  }
}
