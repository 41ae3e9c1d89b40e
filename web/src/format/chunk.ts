export const VARINT = 0;
export const FIXED64 = 1;
export const DELIMITED = 2;
const FIXED32 = 5;
const MAX_VARINT_BITS = 70;

/** Reads protobuf straight from its bytes. The generated decoder is too slow for deltas. */
export class WireReader {
  constructor(
    private readonly bytes: Uint8Array,
    public position = 0,
    private readonly end = bytes.length,
  ) {}

  get remaining(): number {
    return this.end - this.position;
  }

  uint32(): number {
    const first = this.bytes[this.position]!;
    if (first >= 0x80 || this.position >= this.end) return this.longUint32();
    this.position++;
    return first;
  }

  private longUint32(): number {
    let value = 0;
    for (let shift = 0; this.position < this.end && shift < MAX_VARINT_BITS; shift += 7) {
      const byte = this.bytes[this.position++]!;
      if (shift < 32) value |= (byte & 0x7f) << shift;
      if (byte < 0x80) return value >>> 0;
    }
    throw new Error("A message in the replay is cut short.");
  }

  sint32(): number {
    const zigzag = this.uint32();
    return (zigzag >>> 1) ^ -(zigzag & 1);
  }

  rest(): Uint8Array {
    return this.bytes.subarray(this.position, this.end);
  }

  /** Calls back with a reader over each field's value. */
  eachField(visit: (field: number, value: WireReader, wireType: number) => void): void {
    while (this.remaining > 0) {
      const tag = this.uint32();
      if (tag >>> 3 === 0) throw new Error("A message in the replay is malformed.");
      const length = this.valueLength(tag & 7);
      if (length > this.remaining) throw new Error("A message in the replay is cut short.");
      visit(tag >>> 3, new WireReader(this.bytes, this.position, this.position + length), tag & 7);
      this.position += length;
    }
  }

  copy(): WireReader {
    return new WireReader(this.bytes, this.position, this.end);
  }

  private valueLength(wireType: number): number {
    if (wireType === DELIMITED) return this.uint32();
    if (wireType === FIXED64) return 8;
    if (wireType === FIXED32) return 4;
    if (wireType !== VARINT) throw new Error("A message in the replay is malformed.");
    const ahead = this.copy();
    ahead.uint32();
    return ahead.position - this.position;
  }
}

const MAX_TICKS_PER_CHUNK = 65_536;
const NOTHING = new WireReader(new Uint8Array());

/** A Tick or Keyframe message. The two number their runs alike. */
export class Changes {
  actions = NOTHING;
  state = NOTHING;
  readonly events: WireReader[] = [];
  readonly faults: WireReader[] = [];

  constructor(message: WireReader) {
    message.copy().eachField((field, value) => {
      if (field === 1) this.actions = value;
      else if (field === 2) this.state = value;
      else if (field === 3) this.events.push(value);
      else if (field === 4) this.faults.push(value);
    });
  }
}

/** A chunk's message, split into ticks that are decoded only when they are played. */
export class Chunk {
  firstTick = 0;
  keyframe?: WireReader;
  readonly ticks: WireReader[] = [];

  constructor(replayMessage: Uint8Array) {
    new WireReader(replayMessage).eachField((outer, chunk) => {
      if (outer !== 2) return;
      chunk.eachField((field, value) => {
        if (field === 1) this.firstTick = value.uint32();
        else if (field === 2) this.keyframe = value;
        else if (field === 3 && this.ticks.push(value) > MAX_TICKS_PER_CHUNK) {
          throw new Error(`A chunk passes the limit of ${MAX_TICKS_PER_CHUNK} ticks.`);
        }
      });
    });
    if (this.ticks.length === 0) throw new Error("This is not a valid replay: a chunk is empty.");
  }
}
