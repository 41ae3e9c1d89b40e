package terrarium.replay;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import terrarium.replay.codec.ChunkReader;
import terrarium.replay.codec.EventCodec;
import terrarium.replay.v1.Wire;
import terrarium.world.Event;
import terrarium.world.Schema;

/** Hands over a file's faults in order of tick, a chunk at a time, without decoding any state. */
public final class StoredFaults {
  /** One fault. The cause is a label such as {@code hang}. */
  public record Entry(int tick, int seat, String cause) {}

  private final Replay replay;
  private final Deque<FileLayout.Chunk> unread = new ArrayDeque<>();
  private final Deque<Entry> ready = new ArrayDeque<>();
  private final TickRange ticks;

  StoredFaults(Replay replay, List<FileLayout.Chunk> chunks, TickRange ticks) {
    this.replay = replay;
    this.ticks = ticks;
    chunks.stream()
        .filter(chunk -> chunk.lastTick() >= ticks.first() && chunk.firstTick() <= ticks.last())
        .forEachOrdered(unread::add);
  }

  /** The faults up to and in this tick that it has not yet handed over. */
  public List<Entry> take(int throughTick) {
    while (!unread.isEmpty() && unread.element().firstTick() <= throughTick) {
      ready.addAll(Replay.reading(replay.path(), () -> decode(unread.remove())));
    }
    List<Entry> taken = new ArrayList<>();
    while (!ready.isEmpty() && ready.element().tick() <= throughTick) {
      taken.add(ready.remove());
    }
    return taken;
  }

  private List<Entry> decode(FileLayout.Chunk chunk) throws IOException {
    Header header = replay.header();
    ChunkReader reader = replay.read(chunk);
    ChunkReader.Contents contents = new ChunkReader.Contents();
    List<Entry> faults = new ArrayList<>();
    int last = Math.min(chunk.lastTick(), ticks.last());
    for (int tick = Math.max(chunk.firstTick(), ticks.first()); tick <= last; tick++) {
      reader.readTick(tick, contents);
      for (Wire.Event stored : contents.events) {
        Event event = EventCodec.decode(header.schema(), header.seats().size(), stored);
        if (event.is(Schema.FAULT)) {
          faults.add(
              new Entry(tick, event.get(Schema.SEAT), String.valueOf(event.value(Schema.CAUSE))));
        }
      }
    }
    return faults;
  }
}
