import type { Header, Note, Schema, Summary } from "../generated/replay_pb";
import { byTick } from "./by-tick";
import { Chunk } from "./chunk";
import { checkSignature, frameAt, NONE, SIGNATURE_BYTES, type Span } from "./container";
import { checkedContent, invalid } from "./frame-check";
import { checkHeader } from "./header-check";
import {
  type ChunkPlace,
  extended,
  hintedLayout,
  type Layout,
  messageOf,
  missingTicks,
  walkedLayout,
} from "./layout";
import type { Pace } from "./pace";
import { FileReplaced, type Source } from "./source";

const REQUEST_BYTES = 1 << 20;

export interface SeatNote extends Note {
  seat: number;
}

/** What is known of one open file, above all which ticks it has. Every cursor and panel asks the same one. */
export class ReplayFile {
  readonly schema: Schema;
  /** The ranges of ticks, both ends included, that the match had and that cannot be read. */
  missing: [number, number][];
  /** Told when the file has grown, or has turned out to be damaged. */
  onChange = () => {};
  private proving?: Promise<void>;
  private readonly notesAt = new Map<number, SeatNote[]>();

  private constructor(
    readonly source: Source,
    private layout: Layout,
    /** Whether every frame's checksum has been seen to hold, or the layout is only what the index claims. */
    private proven: boolean,
  ) {
    this.schema = checkHeader(layout.header);
    if (layout.summary && layout.summary.seats.length !== layout.header.seats.length)
      throw invalid("its summary does not fit its header");
    this.missing = missingTicks(layout);
  }

  static async open(source: Source): Promise<ReplayFile> {
    checkSignature(await source.read(0, Math.min(SIGNATURE_BYTES, source.size)));
    const hinted = source.inMemory ? undefined : await hintedLayout(source);
    return new ReplayFile(source, hinted ?? (await walkedLayout(source)), !hinted);
  }

  get header(): Header {
    return this.layout.header;
  }

  get summary(): Summary | undefined {
    return this.layout.summary;
  }

  get chunks(): ChunkPlace[] {
    return this.layout.chunks;
  }

  /** Whether the match was still being recorded when the file was last fetched. */
  get isLive(): boolean {
    return !!this.source.isGrowing && !this.summary;
  }

  /** The last tick that can be read, or -1. */
  get lastTick(): number {
    const last = this.chunks.at(-1);
    return last ? last.firstTick + last.ticks - 1 : -1;
  }

  has(tick: number): boolean {
    return tick <= this.lastTick && !this.missing.some(([first, last]) => first <= tick && tick <= last);
  }

  /** The earliest tick from which none is missing up to this one. */
  unbrokenSince(tick: number): number {
    return (this.missing.findLast(([, last]) => last < tick)?.[1] ?? -1) + 1;
  }

  /** What the file lacks, in words; empty if nothing is known to be wrong. */
  get damage(): string {
    const problems = this.missing.map(([first, last]) => `Ticks ${first} to ${last} are missing.`);
    if (!this.summary && !this.isLive) {
      problems.push(
        this.lastTick < 0
          ? "The file is cut short before its first tick."
          : `The file is cut short: any ticks after ${this.lastTick}, and the summary, are missing.`,
      );
    }
    const { lostNotes, hasSeekTable } = this.layout;
    const seats = [...new Set(lostNotes)].filter((seat) => seat !== NONE).map((seat) => `seat ${seat}`);
    if (seats.length > 0)
      problems.push(`Some of the log, traces and drawings of ${seats.join(", ")} are missing.`);
    if (lostNotes.includes(NONE))
      problems.push("The file is damaged, so some logs, traces and drawings may be missing.");
    if (this.summary && !hasSeekTable && !this.source.isGrowing)
      problems.push("The end of the file is cut or damaged. Only its index was there.");
    return problems.join(" ");
  }

  /** Takes in what has been recorded since, and says whether there was anything. */
  async grow(): Promise<boolean> {
    await this.source.grow?.();
    const layout = await extended(this.layout, this.source);
    const hasGrown = layout.end > this.layout.end || layout.hasSeekTable !== this.layout.hasSeekTable;
    if (hasGrown) this.adopt(layout);
    return hasGrown;
  }

  /** Reads the file through, a piece at a time, for damage that its index hides. */
  async check(pace: Pace): Promise<void> {
    const spans = [...this.chunks, ...this.layout.notes].sort((a, b) => a.start - b.start);
    for (const run of runsOf(spans)) {
      if (this.proven) return;
      if ((await this.framesAt(run)).includes(undefined)) await this.prove();
      await pace();
    }
  }

  /** Fetches chunks in one request. If they are not as the index claims, `chunks` changes and there is no result. */
  async fetch(places: ChunkPlace[]): Promise<Chunk[] | undefined> {
    const wasProven = this.proven;
    const chunks = (await this.framesAt(places)).map(
      (frame) => frame && new Chunk(checkedContent(frame, this.header.thin)),
    );
    const fits = ({ firstTick, ticks, keyframe }: ChunkPlace, chunk?: Chunk) =>
      chunk?.firstTick === firstTick && chunk.ticks.length === ticks && !!chunk.keyframe === keyframe;
    if (places.every((place, i) => fits(place, chunks[i]))) return chunks as Chunk[];
    if (wasProven) throw new FileReplaced();
    await this.prove();
    return undefined;
  }

  /** All the players' notes, in order of tick. */
  async notes(pace?: Pace): Promise<SeatNote[]> {
    const { notes } = this.layout;
    for (const run of runsOf(notes.filter(({ start }) => !this.notesAt.has(start)))) {
      for (const [i, frame] of (await this.framesAt(run)).entries()) {
        const batches = frame ? messageOf(frame).notes : [];
        if (batches.some(({ seat }) => seat !== frame?.seat || seat >= this.header.seats.length))
          throw invalid("notes name another seat than their marker, or none");
        this.notesAt.set(
          run[i]!.start,
          batches.flatMap(({ seat, notes }) => notes.map((note) => Object.assign(note, { seat }))),
        );
        await pace?.();
      }
    }
    return notes.flatMap(({ start }) => this.notesAt.get(start)!).sort(byTick);
  }

  private async framesAt(spans: Span[]) {
    const offset = spans[0]?.start ?? 0;
    const bytes = await this.source.read(offset, spans.at(-1)?.end ?? 0);
    return spans.map(({ start }) => frameAt(bytes, start - offset));
  }

  /** Walks the markers, in place of trusting the index. */
  private prove(): Promise<void> {
    this.proving ??= walkedLayout(this.source).then(
      (layout) => {
        this.proven = true;
        this.adopt(layout);
      },
      (error) => {
        this.proving = undefined;
        throw error;
      },
    );
    return this.proving;
  }

  private adopt(layout: Layout): void {
    this.layout = layout;
    this.missing = missingTicks(layout);
    this.onChange();
  }
}

/** Spans in order, in groups that are near enough to be fetched together. */
function runsOf(spans: Span[]): Span[][] {
  const runs: Span[][] = [];
  for (const span of spans) {
    const run = runs.at(-1);
    if (run && span.end - run[0]!.start <= REQUEST_BYTES) run.push(span);
    else runs.push([span]);
  }
  return runs;
}
