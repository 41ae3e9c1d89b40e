import {
  type DescField,
  type DescMessage,
  fromBinary,
  type MessageShape,
  ScalarType,
} from "@bufbuild/protobuf";
import { ReplaySchema } from "../generated/replay_pb";
import { DELIMITED, FIXED64, VARINT, WireReader } from "./chunk";
import { content, type Frame, NONE } from "./container";

const NOT_IN_THIN = ["Chunk.keyframe", "Tick.delta", "Tick.events"];
const NOT_IN_FULL = ["Chunk.state_hash"];

interface Part {
  name: string;
  wireType: number;
  mayRepeat: boolean;
  isUint32: boolean;
  message?: Shape;
}

/** A message's fields, by number. */
type Shape = (Part | undefined)[];

function wireTypeOf({ fieldKind, scalar }: DescField): number {
  if (fieldKind === "list" || fieldKind === "message" || scalar === ScalarType.STRING) return DELIMITED;
  return scalar === ScalarType.FIXED64 ? FIXED64 : VARINT;
}

function shapeOf(message: DescMessage): Shape {
  const shape: Shape = [];
  for (const field of message.fields) {
    shape[field.number] = {
      name: `${message.name}.${field.name}`,
      wireType: wireTypeOf(field),
      mayRepeat: field.fieldKind === "list" && !field.packed && message !== ReplaySchema,
      isUint32: field.fieldKind === "scalar" && field.scalar === ScalarType.UINT32,
      message: field.message && shapeOf(field.message),
    };
  }
  return shape;
}

const REPLAY = shapeOf(ReplaySchema);

/** The protobuf library's own errors say nothing of replays. */
export function parsed<T extends DescMessage>(schema: T, bytes: Uint8Array): MessageShape<T> {
  try {
    return fromBinary(schema, bytes);
  } catch (error) {
    throw invalid(error instanceof TypeError ? "a text in it is not UTF-8" : "a message in it is malformed");
  }
}

export function invalid(cause: string): Error {
  return new Error(`This is not a valid replay: ${cause}.`);
}

/** Returns a bit for each known field that the message holds. */
function check(message: WireReader, shape: Shape, thin: boolean): number {
  let held = 0;
  message.eachField((number, value, wireType) => {
    const part = shape[number];
    if (!part) return;
    if (!part.mayRepeat && held & (1 << number)) throw invalid(`${part.name} is given twice`);
    if (wireType !== part.wireType) throw invalid(`${part.name} has the wrong wire type`);
    if ((thin ? NOT_IN_THIN : NOT_IN_FULL).includes(part.name))
      throw invalid(`${part.name} does not belong in a ${thin ? "thin" : "full"} file`);
    if (part.isUint32 && value.uint32() >= 2 ** 31)
      throw invalid(`${part.name} passes the limit of 2147483647`);
    if (part.message) check(value, part.message, thin);
    held |= 1 << number;
  });
  return held;
}

/**
 * A frame's content, unless two protobuf readers could read it in two ways. Java's `FrameCheck` has
 * the same rules. Thinness matters only to a chunk.
 */
export function checkedContent(frame: Frame, thin = false): Uint8Array {
  const bytes = content(frame);
  const held = check(new WireReader(bytes), REPLAY, thin);
  const { header, chunks, notes, summary } = ReplaySchema.field;
  const allowed =
    frame.seat !== NONE ? [notes] : frame.tick !== NONE ? [chunks] : [header, summary, undefined];
  if (!allowed.some((field) => held === (field ? 1 << field.number : 0)))
    throw invalid("a frame does not hold just what its marker says");
  return bytes;
}
