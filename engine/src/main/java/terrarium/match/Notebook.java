package terrarium.match;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import terrarium.player.Note;
import terrarium.world.World;

/** One seat's notes, within a quota, until the recorder takes them. Any thread may write. */
public final class Notebook {
  /** What a seat may log and draw in one match. */
  public static final int QUOTA_BYTES = 2 << 20;

  /** Kept apart, so that a chatty player's stack traces are still recorded. */
  private static final int FAULT_QUOTA_BYTES = 64 << 10;

  private static final int BYTES_PER_NOTE = 8;
  private static final int MAX_PROGRESS_LINES = 100;

  /** A note and the tick that was being decided. */
  public record Entry(int tick, Note note) {}

  private final World world;
  private final UnaryOperator<String> asNoted;
  private final List<Entry> entries = new ArrayList<>();
  private Consumer<String> progressListener = line -> {};
  private long progressLines;
  private long spent;
  private long spentOnFaults;
  private volatile boolean overflowed;
  private boolean muted;
  private @Nullable String firstFault;

  Notebook(World world, Entrant.@Nullable Launcher launcher) {
    asNoted = launcher == null ? text -> text : launcher::asNoted;
    this.world = world;
  }

  /** Passes the seat's first hundred lines of progress to a listener. */
  public synchronized void onProgress(Consumer<String> listener) {
    progressListener = listener;
  }

  public synchronized void add(Note written) {
    Note note = new Note(written.type(), asNoted.apply(written.text()), written.numbers());
    if (note.type() == Note.Type.PROGRESS) {
      if (progressLines++ < MAX_PROGRESS_LINES) {
        progressListener.accept(note.text());
      }
    } else if (!muted && !overflowed) {
      spent += bytesOf(note);
      overflowed = spent > QUOTA_BYTES;
      if (!overflowed) {
        entries.add(new Entry(world.tick(), note));
      }
    }
  }

  /** What a note counts for in the quota. */
  public static long bytesOf(Note note) {
    return BYTES_PER_NOTE
        + note.text().getBytes(UTF_8).length
        + Float.BYTES * (long) note.numbers().size();
  }

  /** A fatal fault's message is kept whatever the quota. */
  synchronized void addFault(String written, boolean fatal) {
    String message = asNoted.apply(written);
    firstFault = firstFault == null ? message : firstFault;
    spentOnFaults += BYTES_PER_NOTE + message.length();
    if (fatal || spentOnFaults <= FAULT_QUOTA_BYTES) {
      entries.add(new Entry(world.tick(), new Note(Note.Type.FAULT, message)));
    }
  }

  /** The message and stack trace of the seat's first fault. */
  public synchronized Optional<String> firstFault() {
    return Optional.ofNullable(firstFault);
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
