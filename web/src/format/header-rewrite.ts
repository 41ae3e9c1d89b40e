import { create, toBinary } from "@bufbuild/protobuf";
import CRC32 from "crc-32";
import { type Header, ReplaySchema } from "../generated/replay_pb";
import {
  frameAt,
  MARKER_BYTES,
  SEEK_ENTRY_BYTES,
  SEEK_FOOTER_BYTES,
  SIGNATURE_BYTES,
  seekEntries,
  viewOf,
} from "./container";

/** Of RFC 8878: the magic number, and a descriptor for one segment with a size of four bytes. */
const FRAME_START = [0x28, 0xb5, 0x2f, 0xfd, 0xa0];
const BLOCK_BYTES = 128 << 10;
const BLOCK_HEADER_BYTES = 3;
/** The seek table lists the signature, then the header's marker, then the header. */
const HEADER_ENTRY = 2;

/** A copy of a whole, intact file with another header. */
export function withHeader(file: Uint8Array, header: Header): Blob {
  const old = frameAt(file, SIGNATURE_BYTES);
  const entries = seekEntries(file.subarray(-SEEK_FOOTER_BYTES));
  if (!old || entries <= HEADER_ENTRY)
    throw new Error("The file is damaged. 'terrarium repair' makes a copy that takes remarks.");
  const content = toBinary(ReplaySchema, create(ReplaySchema, { header }));
  const frame = storedFrame(content);

  const start = file.slice(0, SIGNATURE_BYTES + MARKER_BYTES);
  viewOf(start).setUint32(SIGNATURE_BYTES + 8, frame.length, true);
  const checksum = CRC32.buf(frame, CRC32.buf(start.subarray(SIGNATURE_BYTES + 8, -4)));
  viewOf(start).setInt32(start.length - 4, checksum, true);

  const rest = file.slice(old.end);
  const entry = rest.length - SEEK_FOOTER_BYTES - (entries - HEADER_ENTRY) * SEEK_ENTRY_BYTES;
  viewOf(rest).setUint32(entry, frame.length, true);
  viewOf(rest).setUint32(entry + 4, content.length, true);
  return new Blob([start, frame, rest], { type: "application/zstd" });
}

/** A zstd frame of raw blocks. A header is too small to be worth a compressor in the script. */
function storedFrame(content: Uint8Array): Uint8Array<ArrayBuffer> {
  const blocks = Math.ceil(content.length / BLOCK_BYTES);
  let at = FRAME_START.length + 4;
  const frame = new Uint8Array(at + blocks * BLOCK_HEADER_BYTES + content.length);
  frame.set(FRAME_START);
  viewOf(frame).setUint32(FRAME_START.length, content.length, true);
  for (let block = 1; block <= blocks; block++) {
    const bytes = content.subarray((block - 1) * BLOCK_BYTES, block * BLOCK_BYTES);
    viewOf(frame).setUint32(at, (bytes.length << 3) | Number(block === blocks), true);
    frame.set(bytes, at + BLOCK_HEADER_BYTES);
    at += BLOCK_HEADER_BYTES + bytes.length;
  }
  return frame;
}
