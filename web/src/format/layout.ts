import { type Header, type Replay, ReplaySchema, type Summary } from "../generated/replay_pb";
import { Chunk } from "./chunk";
import {
  claimedSpan,
  endsInSeekTable,
  type Frame,
  frameAt,
  MARKER_BYTES,
  NONE,
  SEEK_ENTRY_BYTES,
  SEEK_FOOTER_BYTES,
  SIGNATURE_BYTES,
  type Span,
  seekEntries,
  viewOf,
  walk,
} from "./container";
import { checkedContent, parsed } from "./frame-check";
import type { Source } from "./source";

export interface ChunkPlace extends Span {
  firstTick: number;
  ticks: number;
  keyframe: boolean;
}

/** What is where in a file. Its chunks are those that can be read, in order. */
export interface Layout {
  header: Header;
  summary?: Summary;
  chunks: ChunkPlace[];
  notes: Span[];
  /** The seats that damaged frames of notes name. NONE stands for bytes too damaged to tell what they held. */
  lostNotes: number[];
  hasSeekTable: boolean;
  /** Where the last known frame ends. */
  end: number;
}

export function messageOf(frame: Frame): Replay {
  return parsed(ReplaySchema, checkedContent(frame));
}

export async function readFrame(source: Source, span: Span): Promise<Frame | undefined> {
  return frameAt(await source.read(span.start, span.end), 0);
}

/** The layout that the seek table and the index claim, read without fetching any chunk. */
export async function hintedLayout(source: Source): Promise<Layout | undefined> {
  const footerAt = source.size - SEEK_FOOTER_BYTES;
  const entries = seekEntries(await source.read(footerAt, source.size));
  const tableAt = footerAt - entries * SEEK_ENTRY_BYTES;
  if (entries < 5 || entries % 2 === 0 || tableAt < SIGNATURE_BYTES) return undefined;
  const table = viewOf(await source.read(tableAt, footerAt));
  const marked: Span[] = [];
  const notes: Span[] = [];
  for (let entry = 1, start = SIGNATURE_BYTES; entry < entries; entry += 2) {
    const markerBytes = table.getUint32(entry * SEEK_ENTRY_BYTES, true);
    const end = start + markerBytes + table.getUint32((entry + 1) * SEEK_ENTRY_BYTES, true);
    if (end > tableAt) return undefined;
    (markerBytes === MARKER_BYTES ? marked : notes).push({ start, end });
    start = end;
  }
  if (marked.length < 2) return undefined;
  const [first, last] = await Promise.all([readFrame(source, marked[0]!), readFrame(source, marked.at(-1)!)]);
  const header = first && messageOf(first).header;
  const summary = last && messageOf(last).summary;
  if (!header || summary?.index.length !== marked.length - 2) return undefined;
  const chunks = summary.index.map(({ firstTick, ticks, keyframe }, i) => ({
    ...marked[i + 1]!,
    firstTick,
    ticks,
    keyframe,
  }));
  return readable(chunks, header.thin).length === chunks.length
    ? { header, summary, chunks, notes, lostNotes: [], hasSeekTable: true, end: tableAt }
    : undefined;
}

/** The layout that the markers prove, from the whole file. */
export async function walkedLayout(source: Source): Promise<Layout> {
  const first = frameAt(await source.read(0, source.size), SIGNATURE_BYTES);
  const header = first && messageOf(first).header;
  if (!first || !header) throw new Error("The replay's header is cut or damaged, so nothing can be read.");
  return extended(
    { header, chunks: [], notes: [], lostNotes: [], hasSeekTable: false, end: first.end },
    source,
  );
}

/** A layout with the frames that follow its end. */
export async function extended(known: Layout, source: Source): Promise<Layout> {
  const layout = {
    ...known,
    chunks: [...known.chunks],
    notes: [...known.notes],
    lostNotes: [...known.lostNotes],
  };
  const bytes = await source.read(0, source.size);
  for (const frame of walk(bytes, known.end)) {
    const { end } = frame;
    if (frame.start !== layout.end) {
      const lost = claimedSpan(bytes, layout.end);
      if (lost?.end !== frame.start) layout.lostNotes.push(NONE);
      else if (lost.seat !== NONE) layout.lostNotes.push(lost.seat);
    }
    layout.end = end;
    if (frame.seat !== NONE) {
      layout.notes.push({ start: frame.start, end });
    } else if (frame.tick !== NONE) {
      const { firstTick, ticks, keyframe } = new Chunk(checkedContent(frame, layout.header.thin));
      if (firstTick === frame.tick)
        layout.chunks.push({ start: frame.start, end, firstTick, ticks: ticks.length, keyframe: !!keyframe });
    } else {
      const message = messageOf(frame);
      layout.summary = message.summary;
      if (message.summary || message.header) break;
    }
  }
  return {
    ...layout,
    chunks: readable(layout.chunks, layout.header.thin),
    hasSeekTable: endsInSeekTable(bytes, layout.end),
  };
}

function readable(chunks: ChunkPlace[], thin: boolean): ChunkPlace[] {
  let next = 0;
  return chunks.filter((chunk) => {
    const follows = chunk.firstTick === next && (thin || next > 0);
    const usable = chunk.ticks > 0 && (follows || (chunk.keyframe && chunk.firstTick >= next));
    if (usable) next = chunk.firstTick + chunk.ticks;
    return usable;
  });
}

/** The ranges of ticks, both ends included, that the match had and that cannot be read. */
export function missingTicks({ chunks, summary }: Layout): [number, number][] {
  const missing: [number, number][] = [];
  let next = 0;
  for (const { firstTick, ticks } of chunks) {
    if (firstTick > next) missing.push([next, firstTick - 1]);
    next = firstTick + ticks;
  }
  if (summary && summary.lastTick >= next) missing.push([next, summary.lastTick]);
  return missing;
}
