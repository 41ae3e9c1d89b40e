package terrarium.replay;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.google.protobuf.DiscardUnknownFieldsParser;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import terrarium.game.InputException;
import terrarium.progress.Progress;
import terrarium.progress.Stage;
import terrarium.replay.codec.ChunkReader;
import terrarium.replay.codec.MessageParser;
import terrarium.replay.container.Container;
import terrarium.replay.container.Frame;
import terrarium.replay.container.FrameReader;
import terrarium.replay.container.FrameWriter;
import terrarium.replay.v1.Wire;

/**
 * An open replay file, whole, growing, cut or damaged. Opening it checks every checksum, and never
 * loads code or follows a path that the file names.
 */
public final class Replay implements AutoCloseable {
  public static final String SUFFIX = ".replay.zst";

  private final Path path;
  private final FrameReader file;
  private final Header header;
  private final FileLayout layout;
  private final @Nullable Outcome outcome;
  private @Nullable Stage stage;
  private volatile int tickBeingRead;

  private Replay(Path path, FrameReader file) throws IOException {
    this.path = path;
    this.file = file;
    file.checkSignature();
    header = readHeader(file);
    layout = new FileLayout(file, file.walk(), header.thin());
    outcome = layout.summary == null ? null : Outcome.decode(header, layout.summary);
  }

  /**
   * Opens a file.
   *
   * @throws InputException if the file cannot be read, or is not a replay
   */
  public static Replay open(Path path) {
    return reading(
        path,
        () -> {
          FrameReader file = new FrameReader(path);
          try {
            return new Replay(path, file);
          } catch (IOException | RuntimeException e) {
            file.close();
            throw e;
          }
        });
  }

  /** Until it is closed, the reading of its ticks is a stage. */
  public Replay showingIn(Progress progress) {
    stage =
        progress.follow("Reading " + path.getFileName(), () -> tickBeingRead, lastTick(), "ticks");
    return this;
  }

  static Header readHeader(FrameReader file) throws IOException {
    Frame first = file.frameAt(Container.SIGNATURE_BYTES);
    if (first == null) {
      throw new IOException(
          "its header is cut or damaged, so nothing can be read; get another copy");
    }
    return HeaderCodec.decode(MessageParser.parse(file, first).getHeader());
  }

  /** A step of reading that may meet a bad disk or a malformed file. */
  interface Reading<T> {
    T get() throws IOException;
  }

  static <T> T reading(Path path, Reading<T> step) {
    try {
      return step.get();
    } catch (IOException e) {
      throw InputException.unreadable(path, e);
    } catch (IllegalArgumentException e) {
      throw new InputException(path + ": not a valid replay: " + e.getMessage(), e);
    }
  }

  public Path path() {
    return path;
  }

  public Header header() {
    return header;
  }

  /** Empty if the file ends before its summary. */
  public Optional<Outcome> outcome() {
    return Optional.ofNullable(outcome);
  }

  /** The last tick that can be read, or -1 if none can. */
  public int lastTick() {
    return layout.lastTick();
  }

  /** The ticks that the match is known to have had, and that cannot be read. */
  public List<TickRange> missing() {
    return List.copyOf(layout.missing);
  }

  /** Whether every byte is as it was written. A file repaired with gaps is intact. */
  public boolean isIntact() {
    return layout.wellFormed;
  }

  /** What the file lacks, in a sentence; empty if it lacks nothing. */
  public Optional<String> damage() {
    List<String> problems = new ArrayList<>();
    if (!layout.missing.isEmpty()) {
      problems.add(
          "missing " + layout.missing.stream().map(TickRange::toString).collect(joining(", ")));
    }
    if (outcome == null) {
      problems.add(
          "cut short or still being written: "
              + (lastTick() < 0
                  ? "it has no ticks"
                  : "any ticks after " + lastTick() + " and the summary are missing"));
    }
    if (!layout.lostNotes.isEmpty()) {
      problems.add(
          "missing some of the log, traces and drawings of "
              + layout.lostNotes.stream().map(seat -> "seat " + seat).collect(joining(", ")));
    }
    if (layout.hasUnknownLoss) {
      problems.add("damaged, so that some logs, traces and drawings may be missing");
    }
    if (problems.isEmpty() && !isIntact()) {
      problems.add("damaged outside its ticks, which are all there");
    }
    return problems.isEmpty() ? Optional.empty() : Optional.of(String.join("; ", problems));
  }

  /** Reads the ticks as they are stored, which in a thin file is only actions and faults. */
  public Playback stored() {
    return storedTicks();
  }

  /** Throws an {@link InputException} that says why, if the tick cannot be read. */
  public void requireTick(int tick) {
    chunkOf(tick);
  }

  int chunkOf(int tick) {
    for (int i = 0; i < layout.chunks.size(); i++) {
      if (tick >= layout.chunks.get(i).firstTick() && tick <= layout.chunks.get(i).lastTick()) {
        return i;
      }
    }
    throw new InputException(
        path
            + ": there is no tick "
            + tick
            + "; "
            + damage()
                .map(damage -> "the file is " + damage)
                .orElse("choose from 0 to " + lastTick()));
  }

  public StoredTicks storedTicks() {
    return reading(path, () -> new StoredTicks(this, layout.chunks));
  }

  ChunkReader read(FileLayout.Chunk chunk) throws IOException {
    tickBeingRead = chunk.firstTick();
    return new ChunkReader(file.content(chunk.frame()));
  }

  /** Reads the notes, a frame at a time. */
  public NoteSource notes() {
    return new StoredNotes(path, file, layout.notes, header.seats().size());
  }

  /** Reads the faults of some ticks, which even a thin file holds. */
  public StoredFaults faults(TickRange ticks) {
    return new StoredFaults(this, layout.chunks, ticks);
  }

  /**
   * Copies an intact file with these remarks in place of its own. Every other message stays as it
   * is.
   */
  public void copyWith(List<Remark> remarks, OutputStream out) throws IOException {
    List<Frame> frames = reading(path, file::walk);
    Wire.Replay.Builder first = MessageParser.parse(file, frames.get(0)).toBuilder();
    first.getHeaderBuilder().clearRemarks();
    remarks.forEach(remark -> first.getHeaderBuilder().addRemarks(HeaderCodec.encode(remark)));
    try (FrameWriter writer = new FrameWriter(out)) {
      writer.write(Container.NONE, Container.NONE, first.build().toByteArray());
      for (Frame frame : frames.subList(1, frames.size())) {
        writer.write(frame.tick(), frame.seat(), file.content(frame));
      }
      writer.finish();
    }
  }

  /** Throws an {@link InputException} if any frame of notes is malformed. */
  public void checkNotes() {
    StoredNotes notes = new StoredNotes(path, file, List.of(), header.seats().size());
    layout.notes.forEach(frame -> reading(path, () -> notes.decode(frame)));
  }

  /** Whether a seat has logs, drawings, stack traces or source in the file. */
  public boolean hasNotes(int seat) {
    return layout.notes.stream().anyMatch(frame -> frame.seat() == seat);
  }

  /**
   * Whether the summary is that of the ticks that a summariser saw. Ticks do not tell its index,
   * its violation or whether the match went on.
   */
  public boolean hasSummaryOf(Summariser summariser) {
    byte[] stored = requireNonNull(layout.summary).toByteArray();
    return reading(
            path, () -> DiscardUnknownFieldsParser.wrap(Wire.Summary.parser()).parseFrom(stored))
        .toBuilder()
        .clearIndex()
        .clearViolation()
        .clearUnfinished()
        .build()
        .equals(summariser.summary().build());
  }

  @Override
  public void close() {
    if (stage != null) {
      stage.close();
    }
    try {
      file.close();
    } catch (IOException e) {
      throw InputException.unreadable(path, e);
    }
  }

  /** A re-run can go no further. */
  public int lastTickBeforeAnyGap() {
    return missing().isEmpty() ? lastTick() : missing().get(0).first() - 1;
  }
}
