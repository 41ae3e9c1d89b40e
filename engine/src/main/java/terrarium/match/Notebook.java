package terrarium.match;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.List;
import terrarium.player.Note;
import terrarium.world.World;

/** One seat's notes, within a quota, until the recorder takes them. Any thread may write. */
public final class Notebook {
  /** What a seat may log and draw in one match. */
  public static final int QUOTA_BYTES = 2 << 20;

  /** Kept apart, so that a chatty player's stack traces are still recorded. */
  private static final int FAULT_QUOTA_BYTES = 64 << 10;

  private static final int BYTES_PER_NOTE = 8;

  /** A note and the tick that was being decided. */
  public record Entry(int tick, Note note) {}

  private final World world;
  private final List<Entry> entries = new ArrayList<>();
  private long spent;
  private long spentOnFaults;
  private volatile boolean overflowed;
  private boolean muted;

  Notebook(World world) {
    this.world = world;
  }

  public synchronized void add(Note note) {
    boolean isFault = note.type() == Note.Type.FAULT;
    if (muted || (overflowed && !isFault)) {
      return;
    }
    int bytes =
        BYTES_PER_NOTE + note.text().getBytes(UTF_8).length + Float.BYTES * note.numbers().size();
    if (isFault) {
      spentOnFaults += bytes;
    } else {
      spent += bytes;
      overflowed = spent > QUOTA_BYTES;
    }
    if (isFault ? spentOnFaults <= FAULT_QUOTA_BYTES : !overflowed) {
      entries.add(new Entry(world.tick(), note));
    }
  }

  /** Adds a note whatever the quota, and even during ticks that are only being shown again. */
  synchronized void insist(Note note) {
    entries.add(new Entry(world.tick(), note));
  }

  public boolean hasOverflowed() {
    return overflowed;
  }

  synchronized void mute(boolean silence) {
    muted = silence;
  }

  /** Removes and returns the notes written up to and in a tick. */
  public synchronized List<Entry> drain(int throughTick) {
    List<Entry> taken = entries.stream().takeWhile(entry -> entry.tick() <= throughTick).toList();
    entries.subList(0, taken.size()).clear();
    return taken;
  }
}
