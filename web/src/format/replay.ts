import type { Header, Schema, Summary } from "../generated/replay_pb";
import { between } from "./by-tick";
import { Changes, type Chunk } from "./chunk";
import { DeltaDecoder } from "./delta";
import { eventsOf } from "./events";
import { ReplayFile } from "./file";
import { invalid } from "./frame-check";
import { Highlights } from "./highlights";
import type { ChunkPlace } from "./layout";
import type { Pace } from "./pace";
import { FIRST_FETCH_BYTES, type Source } from "./source";
import { type GameEvent, World } from "./world";

export type { SeatNote } from "./file";

const CACHED_CHUNKS = 64;

/** A cursor over the ticks of an open file. Calls of `seek` must not overlap. */
export class Replay {
  readonly schema: Schema;
  /** The state at the cursor. */
  readonly world: World;
  /** The state one tick earlier, if `hasPrevious`. */
  readonly previous: World;
  private readonly actions: DeltaDecoder;
  private readonly state: DeltaDecoder;
  private readonly cache = new Map<ChunkPlace, Chunk>();

  private constructor(
    readonly file: ReplayFile,
    readonly highlights: Highlights,
    private readonly keepsPrevious: boolean,
  ) {
    this.schema = file.schema;
    this.world = new World(file.schema);
    this.previous = new World(file.schema);
    this.actions = new DeltaDecoder(this.world, this.world.tables.slice(0, 1));
    this.state = new DeltaDecoder(this.world, this.world.tables.slice(1));
  }

  static async open(source: Source): Promise<Replay> {
    const file = await ReplayFile.open(source);
    return new Replay(file, new Highlights(file), true);
  }

  /** A second cursor over the same file. It keeps no previous state, so it is quick to step. */
  scout(): Replay {
    return new Replay(this.file, this.highlights, false);
  }

  get header(): Header {
    return this.file.header;
  }

  get summary(): Summary | undefined {
    return this.file.summary;
  }

  get lastTick(): number {
    return this.file.lastTick;
  }

  get hasPrevious(): boolean {
    return this.previous.tick >= 0 && this.previous.tick === this.world.tick - 1;
  }

  parameter(name: string): string | undefined {
    return this.header.parameters.find((parameter) => parameter.name === name)?.value;
  }

  input(parameter: string): string | undefined {
    return this.header.inputs.find((input) => input.parameter === parameter)?.text;
  }

  /** The timeline's events of this tick and those just before it. More become known as the file is read. */
  recent(ticks: number): GameEvent[] {
    return between(this.highlights.all, this.world.tick - ticks + 1, this.world.tick);
  }

  /** Moves to a tick or, if it is missing, to the nearest that can be read in that direction. */
  async seek(wanted: number): Promise<void> {
    const { chunks } = this.file;
    if (chunks.length === 0) throw new Error(`No tick can be read. ${this.file.damage}`);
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

  /** Decodes what came with the first request, so that the browser has compiled the decoder before the first seek. */
  async warmUp(pace: Pace): Promise<void> {
    const scout = this.scout();
    for (const { firstTick, ticks } of this.file.chunks.filter(({ end }) => end <= FIRST_FETCH_BYTES))
      for (let tick = firstTick; tick < firstTick + ticks; tick += 1 + (ticks >> 3))
        await scout.seek(tick).then(pace);
  }

  private async load(places: ChunkPlace[]): Promise<Chunk[] | undefined> {
    const found = new Map(places.map((place) => [place, this.cache.get(place)]));
    const absent = places.filter((place) => !found.get(place));
    const fetched = absent.length > 0 ? await this.file.fetch(absent) : [];
    if (!fetched) return undefined;
    for (const [i, place] of absent.entries()) {
      found.set(place, fetched[i]);
      this.cache.set(place, fetched[i]!);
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
    if (isTarget) this.world.events = eventsOf(this.schema, tick, own);
  }
}
