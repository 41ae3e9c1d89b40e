import { type Event, type EventKind, EventSchema, type Schema } from "../generated/replay_pb";
import { Changes, type WireReader } from "./chunk";
import type { ReplayFile } from "./file";
import { invalid, parsed } from "./frame-check";
import type { Pace } from "./pace";
import { decodeValue, type GameEvent } from "./world";

const CHUNKS_PER_REQUEST = 4;

export const isFault = ({ kind }: GameEvent) => kind.name === "fault";

export function decodeEvent(schema: Schema, tick: number, event: Event): GameEvent {
  const kind = schema.events[event.kind];
  if (kind?.fields.length !== event.values.length) throw new Error("An event in this replay is malformed.");
  const values = Object.fromEntries(
    kind.fields.map((field, i) => [field.name, decodeValue(field, event.values[i]!)]),
  );
  return { tick, kind, values };
}

type KindFilter = (kind: EventKind) => boolean;

/** One tick's events, with its faults first. */
export function eventsOf(
  schema: Schema,
  tick: number,
  { faults, events }: Changes,
  wanted?: KindFilter,
): GameEvent[] {
  return [...faults, ...events].flatMap((bytes, index) => {
    const kind = wanted && schema.events[kindOf(bytes)];
    if (kind && !wanted(kind)) return [];
    const event = parsed(EventSchema, bytes.rest());
    if ((event.kind === 0) !== index < faults.length) throw invalid("faults and other events are mixed");
    return decodeEvent(schema, tick, event);
  });
}

function kindOf(event: WireReader): number {
  let kind = 0;
  event.copy().eachField((field, value) => {
    if (field === 1) kind = value.uint32();
  });
  return kind;
}

/** The events of each tick that has any, from a tick on, forward or backward. It decodes no state, so it is quick. */
export async function* scanEvents(
  file: ReplayFile,
  from: number,
  direction: 1 | -1,
  wanted: KindFilter,
  pace: Pace,
): AsyncGenerator<GameEvent[]> {
  const inOrder = <T>(items: T[]) => (direction > 0 ? items : items.toReversed());
  for (let tick = from; ; await pace()) {
    const places =
      direction > 0
        ? file.chunks.filter(({ firstTick, ticks }) => firstTick + ticks > tick).slice(0, CHUNKS_PER_REQUEST)
        : file.chunks.filter(({ firstTick }) => firstTick <= tick).slice(-CHUNKS_PER_REQUEST);
    if (places.length === 0) return;
    for (const { firstTick, ticks } of inOrder((await file.fetch(places)) ?? [])) {
      tick = direction > 0 ? Math.max(tick, firstTick) : Math.min(tick, firstTick + ticks.length - 1);
      for (; ticks[tick - firstTick]; tick += direction) {
        const events = eventsOf(file.schema, tick, new Changes(ticks[tick - firstTick]!), wanted);
        if (events.length > 0) yield events;
      }
    }
  }
}
