import { fromBinary, toBinary } from "@bufbuild/protobuf";
import CRC32 from "crc-32";
import { content, NONE, SIGNATURE_BYTES, walk } from "../src/format/container";
import { type Replay, ReplaySchema } from "../src/generated/replay_pb";

/** A frame's marker and its message. */
export interface Part {
  tick: number;
  seat: number;
  message: Replay;
}

const MAX_BLOCK_BYTES = 128 << 10;

const integers = (...values: number[]) => Buffer.from(Int32Array.from(values).buffer);

/** A zstd frame of blocks that are stored as they are. */
function zstdFrame(bytes: Buffer): Buffer {
  const pieces = [integers(0xfd2fb528), Buffer.of(0xa0), integers(bytes.length)];
  for (let start = 0; start < bytes.length; start += MAX_BLOCK_BYTES) {
    const block = bytes.subarray(start, start + MAX_BLOCK_BYTES);
    const isLast = start + block.length === bytes.length;
    pieces.push(integers((block.length << 3) | Number(isLast)).subarray(0, 3), block);
  }
  return Buffer.concat(pieces);
}

/** A replay written again after a change to its messages, with fresh checksums and seek table. */
export function forge(honest: Uint8Array, change: (parts: Part[]) => void): Buffer {
  const parts: Part[] = walk(honest).map((frame) => ({
    tick: frame.tick,
    seat: frame.seat,
    message: fromBinary(ReplaySchema, content(frame)),
  }));
  change(parts);
  const pieces = [honest.subarray(0, SIGNATURE_BYTES)];
  const table = [SIGNATURE_BYTES, 0];
  for (const { tick, seat, message } of parts) {
    const bytes = Buffer.from(toBinary(ReplaySchema, message));
    const frame = zstdFrame(bytes);
    const fields = integers(frame.length, tick, ...(seat === NONE ? [] : [seat]));
    const checksum = integers(CRC32.buf(frame, CRC32.buf(fields)));
    pieces.push(integers(0x184d2a51, fields.length + 4), fields, checksum, frame);
    table.push(fields.length + 12, 0, frame.length, bytes.length);
  }
  const seekTable = integers(0x184d2a5e, 4 * table.length + 9, ...table, table.length / 2);
  return Buffer.concat([...pieces, seekTable, Buffer.of(0), integers(0x8f92eab1)]);
}
