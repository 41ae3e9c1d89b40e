import { fromBinary } from "@bufbuild/protobuf";
import {
  type Event,
  EventSchema,
  type Header,
  type Note,
  type Schema,
  type Summary,
} from "../generated/replay_pb";
import { Changes, Chunk } from "./chunk";
import { checkSignature, frameAt, SIGNATURE_BYTES } from "./container";
import { DeltaDecoder } from "./delta";
import { checkedContent, invalid } from "./frame-check";
import { checkHeader } from "./header-check";
import {
  type ChunkPlace,
  extended,
  hintedLayout,
  type Layout,
  messageOf,
  missingTicks,
  readFrame,
  walkedLayout,
} from "./layout";
import type { Source } from "./source";
import { decodeValue, type GameEvent, World } from "./world";

const CACHED_CHUNKS = 64;

export interface SeatNote extends Note {
  seat: number;
}

/** An open replay, and a cursor over its ticks. Calls of `seek` must not overlap. */
export class Replay {
  readonly schema: Schema;
  /** The state at the cursor. */
  readonly world: World;
  /** The state one tick earlier, if its `tick` says so. */
  readonly previous: World;
  private readonly actions: DeltaDecoder;
  private readonly state: DeltaDecoder;
  private readonly cache = new Map<ChunkPlace, Chunk>();
  private proven: boolean;

  private constructor(
    readonly source: Source,
    private layout: Layout,
    proven: boolean,
    private readonly keepsPrevious = true,
  ) {
    const schema = checkHeader(layout.header);
    if (layout.summary && layout.summary.seats.length !== layout.header.seats.length)
      throw invalid("its summary does not fit its header");
    this.schema = schema;
    this.proven = proven;
    this.world = new World(schema);
    this.previous = new World(schema);
    this.actions = new DeltaDecoder(this.world, this.world.tables.slice(0, 1));
    this.state = new DeltaDecoder(this.world, this.world.tables.slice(1));
  }

  static async open(source: Source): Promise<Replay> {
    checkSignature(await source.read(0, Math.min(SIGNATURE_BYTES, source.size)));
    const hinted = source.inMemory ? undefined : await hintedLayout(source);
    return new Replay(source, hinted ?? (await walkedLayout(source)), !hinted);
  }

  /** A second cursor over the ticks known so far. It keeps no previous state, so it is quick to step. */
  scout(): Replay {
    return new Replay(this.source, this.layout, this.proven, false);
  }

  /** Whether the match is still being recorded. */
  get isLive(): boolean {
    return !!this.source.isGrowing && !this.summary;
  }

  /** Takes in what has been recorded since, and says whether there was anything. */
  async grow(): Promise<boolean> {
    const { end } = this.layout;
    await this.source.grow?.();
    this.layout = await extended(this.layout, this.source);
    return this.layout.end > end;
  }

  get header(): Header {
    return this.layout.header;
  }

  get summary(): Summary | undefined {
    return this.layout.summary;
  }

  /** The last tick that can be read, or -1. */
  get lastTick(): number {
    const last = this.layout.chunks.at(-1);
    return last ? last.firstTick + last.ticks - 1 : -1;
  }

  get missing(): [number, number][] {
    return missingTicks(this.layout);
  }

  /** What the file lacks, in words; empty if nothing is known to be wrong. */
  get damage(): string {
    const problems = this.missing.map(([first, last]) => `Ticks ${first} to ${last} are missing.`);
    if (!this.summary && !this.isLive) {
      problems.push(`The file is cut short: any ticks after ${this.lastTick}, and the summary, are missing.`);
    }
    if (problems.length === 0 && this.layout.hasHoles)
      problems.push("The file is damaged, but all its ticks are there.");
    return problems.join(" ");
  }

  parameter(name: string): string | undefined {
    return this.header.parameters.find((parameter) => parameter.name === name)?.value;
  }

  input(parameter: string): string | undefined {
    return this.header.inputs.find((input) => input.parameter === parameter)?.text;
  }

  timeline(): GameEvent[] {
    return (this.summary?.timeline ?? []).map(({ tick, event }) => this.decodeEvent(tick, event!));
  }

  async notes(): Promise<SeatNote[]> {
    const notes: SeatNote[] = [];
    for (const span of this.layout.notes) {
      const frame = await readFrame(this.source, span);
      for (const batch of frame ? messageOf(frame).notes : []) {
        if (batch.seat !== frame?.seat || batch.seat >= this.header.seats.length)
          throw invalid("notes name another seat than their marker, or none");
        for (const note of batch.notes) notes.push({ ...note, seat: batch.seat });
      }
    }
    return notes.sort((a, b) => a.tick - b.tick);
  }

  /** Moves to a tick or, if it is missing, to the nearest that can be read in that direction. */
  async seek(wanted: number): Promise<void> {
    const { chunks } = this.layout;
    if (chunks.length === 0) throw new Error(`No tick can be read. ${this.damage}`);
    const ahead = chunks.findIndex((chunk) => wanted < chunk.firstTick + chunk.ticks);
    let last = ahead < 0 ? chunks.length - 1 : ahead;
    if (wanted < chunks[last]!.firstTick && wanted < this.world.tick && last > 0) last--;
    const place = chunks[last]!;
    const tick = Math.min(Math.max(wanted, place.firstTick), place.firstTick + place.ticks - 1);
    if (tick === this.world.tick) return;

    const keyframe = chunks.findLastIndex((chunk, index) => index <= last && chunk.keyframe);
    const carriesOn = this.world.tick < tick && this.world.tick >= chunks[keyframe]!.firstTick;
    const from = carriesOn ? this.world.tick + 1 : chunks[keyframe]!.firstTick;
    const loaded = await this.load(
      chunks.slice(keyframe, last + 1).filter((chunk) => chunk.firstTick + chunk.ticks > from),
    );
    if (!loaded) return this.seek(wanted);
    for (const chunk of loaded) {
      const end = Math.min(tick, chunk.firstTick + chunk.ticks.length - 1);
      for (let next = Math.max(from, chunk.firstTick); next <= end; next++)
        this.apply(chunk, next, next === tick);
    }
  }

  /** Fetches chunks in one request. If they are not as hinted, it walks the markers instead. */
  private async load(places: ChunkPlace[]): Promise<Chunk[] | undefined> {
    const found = new Map(places.map((place) => [place, this.cache.get(place)]));
    const absent = places.filter((place) => !found.get(place));
    const offset = absent[0]?.start ?? 0;
    const bytes = await this.source.read(offset, absent.at(-1)?.end ?? 0);
    for (const place of absent) {
      const frame = frameAt(bytes, place.start - offset);
      const chunk = frame && new Chunk(checkedContent(frame, this.header.thin));
      if (
        chunk?.firstTick !== place.firstTick ||
        chunk.ticks.length !== place.ticks ||
        !!chunk.keyframe !== place.keyframe
      ) {
        if (this.proven) throw new Error("The replay changed while it was open. Load it again.");
        this.layout = await walkedLayout(this.source);
        this.proven = true;
        return undefined;
      }
      found.set(place, chunk);
      this.cache.set(place, chunk);
      if (this.cache.size > CACHED_CHUNKS) this.cache.delete(this.cache.keys().next().value!);
    }
    return [...found.values()] as Chunk[];
  }

  private apply(chunk: Chunk, tick: number, isTarget: boolean): void {
    if (isTarget && this.keepsPrevious) {
      this.previous.tick = this.world.tick;
      for (const [index, table] of this.previous.tables.entries()) table.copy(this.world.tables[index]!);
    }
    const own = new Changes(chunk.ticks[tick - chunk.firstTick]!);
    const keyframe = tick === chunk.firstTick && chunk.keyframe && new Changes(chunk.keyframe);
    if (keyframe && own.actions.remaining + own.state.remaining > 0)
      throw invalid("a tick has both a keyframe and a delta");
    this.world.tick = -1;
    this.actions.apply((keyframe || own).actions, !!keyframe);
    this.state.apply((keyframe || own).state, !!keyframe);
    this.world.tick = tick;
    if (isTarget) {
      this.world.events = [...own.faults, ...own.events].map((bytes, index) => {
        const event = fromBinary(EventSchema, bytes.rest());
        if ((event.kind === 0) !== index < own.faults.length)
          throw invalid("faults and other events are mixed");
        return this.decodeEvent(tick, event);
      });
    }
  }

  private decodeEvent(tick: number, event: Event): GameEvent {
    const kind = this.schema.events[event.kind];
    if (kind?.fields.length !== event.values.length) throw new Error("An event in this replay is malformed.");
    const values = Object.fromEntries(
      kind.fields.map((field, i) => [field.name, decodeValue(field, event.values[i]!)]),
    );
    return { tick, kind, values };
  }
}
