import CRC32 from "crc-32";
import { decompress } from "fzstd";

export const SIGNATURE_BYTES = 28;
export const MARKER_BYTES = 20;
export const NOTES_MARKER_BYTES = 24;
export const SEEK_FOOTER_BYTES = 9;
export const SEEK_ENTRY_BYTES = 8;
/** The marker's tick for the header and the summary, and its seat for all but notes. */
export const NONE = -1;

const VERSION = 1;
const SKIPPABLE_BYTES = 8;
const SIGNATURE_MAGIC = 0x184d2a50;
const MARKER_MAGIC = 0x184d2a51;
const SEEK_FOOTER_MAGIC = 0x8f92eab1;
const MAX_FRAME_BYTES = 16 << 20;
const MAX_EXPANSION = 500;
const SLACK_BYTES = 64 << 20;

/** The bytes of a marker and its frame. */
export interface Span {
  start: number;
  end: number;
}

/** A frame whose checksum holds. */
export interface Frame extends Span {
  tick: number;
  seat: number;
  compressed: Uint8Array;
}

export function viewOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
}

export function checkSignature(bytes: Uint8Array): void {
  if (bytes.length === 0) throw new Error("The file is empty. Record or copy the replay again.");
  const name = new TextDecoder().decode(bytes.subarray(8, 24));
  if (
    bytes.length < SIGNATURE_BYTES ||
    viewOf(bytes).getUint32(0, true) !== SIGNATURE_MAGIC ||
    name !== "TERRARIUM-REPLAY"
  ) {
    throw new Error("This is not a Terrarium replay.");
  }
  const version = viewOf(bytes).getUint32(24, true);
  if (version !== VERSION) {
    throw new Error(`This replay has container version ${version}. Upgrade Terrarium to open it.`);
  }
}

/** The frame whose marker starts here, if it is whole. The zstd decoder checks nothing itself. */
export function frameAt(bytes: Uint8Array, start: number): Frame | undefined {
  const span = claimedSpan(bytes, start);
  if (!span) return undefined;
  const view = viewOf(bytes);
  const markerBytes = 8 + view.getUint32(start + 4, true);
  const checksumAt = start + markerBytes - 4;
  const compressed = bytes.subarray(start + markerBytes, span.end);
  if (
    CRC32.buf(compressed, CRC32.buf(bytes.subarray(start + 8, checksumAt))) !==
    view.getInt32(checksumAt, true)
  ) {
    return undefined;
  }
  return { ...span, tick: view.getInt32(start + 12, true), compressed };
}

/** What a marker here says of its frame, which may be damaged. */
export function claimedSpan(bytes: Uint8Array, start: number): (Span & { seat: number }) | undefined {
  if (bytes[start] !== (MARKER_MAGIC & 0xff) || start + NOTES_MARKER_BYTES > bytes.length) return undefined;
  const view = viewOf(bytes);
  const markerBytes = 8 + view.getUint32(start + 4, true);
  const end = start + markerBytes + view.getUint32(start + 8, true);
  const known = markerBytes === MARKER_BYTES || markerBytes === NOTES_MARKER_BYTES;
  return view.getUint32(start, true) === MARKER_MAGIC && known && end <= bytes.length
    ? { start, end, seat: markerBytes === NOTES_MARKER_BYTES ? view.getInt32(start + 16, true) : NONE }
    : undefined;
}

/** Every intact frame of a whole file, in order. After damage it searches for the next marker. */
export function walk(bytes: Uint8Array, from = SIGNATURE_BYTES): Frame[] {
  const frames: Frame[] = [];
  let checksumBudget = 4 * bytes.length + SLACK_BYTES;
  let contentBudget = MAX_EXPANSION * bytes.length + SLACK_BYTES;
  for (let start = from; start < bytes.length && checksumBudget > 0; ) {
    checksumBudget -= (claimedSpan(bytes, start)?.end ?? start) - start;
    const frame = frameAt(bytes, start);
    if (frame) {
      frames.push(frame);
      contentBudget -= contentSize(frame);
      if (contentBudget < 0) throw new Error(`It expands past the limit of ${MAX_EXPANSION} times its size.`);
    }
    start = frame?.end ?? start + 1;
  }
  return frames;
}

export function content(frame: Frame): Uint8Array {
  const room = new Uint8Array(contentSize(frame));
  // fzstd asks `room == 1`, which would otherwise turn every byte into text.
  Object.defineProperty(room, "valueOf", { value: () => 0 });
  try {
    return decompress(frame.compressed, room);
  } catch {
    throw new Error("This is not a valid replay: a frame in it cannot be decompressed.");
  }
}

/** The Frame_Content_Size field of RFC 8878. */
function contentSize({ compressed }: Frame): number {
  const descriptor = compressed[4] ?? 0;
  const singleSegment = (descriptor & 0x20) !== 0;
  const at = singleSegment ? 5 : 6;
  const view = viewOf(compressed);
  let size = Number.POSITIVE_INFINITY;
  if (descriptor >> 6 === 0 && singleSegment) size = view.getUint8(at);
  if (descriptor >> 6 === 1) size = view.getUint16(at, true) + 256;
  if (descriptor >> 6 === 2) size = view.getUint32(at, true);
  if (size > MAX_FRAME_BYTES || descriptor & 3) {
    throw new Error("A frame uses a dictionary, or does not state a size within the limit of 16 MiB.");
  }
  return size;
}

/** The number of entries in the seek table that this footer ends; 0 if it is no footer. */
export function seekEntries(footer: Uint8Array): number {
  const whole =
    footer.length === SEEK_FOOTER_BYTES && viewOf(footer).getUint32(5, true) === SEEK_FOOTER_MAGIC;
  return whole ? viewOf(footer).getUint32(0, true) : 0;
}

/** Whether a file is a seek table from here to its end. */
export function endsInSeekTable(bytes: Uint8Array, start: number): boolean {
  const entries = seekEntries(bytes.subarray(-SEEK_FOOTER_BYTES));
  return (
    entries > 0 && bytes.length - start === SKIPPABLE_BYTES + entries * SEEK_ENTRY_BYTES + SEEK_FOOTER_BYTES
  );
}
