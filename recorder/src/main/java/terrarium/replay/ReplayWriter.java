package terrarium.replay;

import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import terrarium.game.Game;
import terrarium.game.Games;
import terrarium.game.InputException;
import terrarium.match.Match;
import terrarium.match.Notebook;
import terrarium.match.Violation;
import terrarium.player.Note;
import terrarium.replay.codec.ChunkWriter;
import terrarium.replay.container.Container;
import terrarium.replay.container.FrameWriter;
import terrarium.replay.v1.Wire;
import terrarium.world.World;

/** Streams the ticks of a world into a replay. Its memory follows the chunk, not the file. */
public final class ReplayWriter implements AutoCloseable {
  private final Header header;
  private final NoteSource notes;
  private final FrameWriter frames;
  private final ChunkWriter chunks;
  private final Summariser summariser;
  private final @Nullable CodeFilter filter;
  private final List<Wire.IndexEntry> index = new ArrayList<>();

  /** As the other constructor, for a game on the class path. */
  public ReplayWriter(
      OutputStream out, Header header, World world, int chunkTicks, NoteSource notes)
      throws IOException {
    this(
        out,
        header,
        world,
        chunkTicks,
        notes,
        header.hiddenActions().isEmpty() ? null : Games.installed().named(header.setup().game()));
  }

  /**
   * Writes the header. The stream stays the caller's to close.
   *
   * @param game tells which fields go with hidden actions; null if the world already lacks them
   */
  public ReplayWriter(
      OutputStream out,
      Header header,
      World world,
      int chunkTicks,
      NoteSource notes,
      @Nullable Game<?, ?> game)
      throws IOException {
    if (header.thin() && header.hiddenCode().isPresent()) {
      throw new InputException("the replay cannot be thin: " + header.hiddenCode().get());
    }
    this.header = header;
    this.notes = notes;
    filter =
        header.hiddenActions().isEmpty()
            ? null
            : new CodeFilter(world, header.hiddenActions(), game);
    World shown = filter == null ? world : filter.shown();
    frames = new FrameWriter(out);
    chunks = new ChunkWriter(shown, header.thin(), chunkTicks, this::writeChunk);
    summariser = new Summariser(header, shown);
    write(
        Container.NONE,
        Container.NONE,
        Wire.Replay.newBuilder().setHeader(HeaderCodec.encode(header)));
  }

  /** Plays a match from tick 0 to its end, and writes it whole. */
  public static Outcome record(Match match, Header header, NoteSource notes, OutputStream out)
      throws IOException {
    return record(match, header, notes, out, () -> false);
  }

  /** The same, but after each tick it asks whether to stop, and leave the replay unfinished. */
  public static Outcome record(
      Match match, Header header, NoteSource notes, OutputStream out, BooleanSupplier stops)
      throws IOException {
    try (ReplayWriter writer =
        new ReplayWriter(
            out, header, match.world(), match.game().chunkTicks(), notes, match.game())) {
      writer.add();
      while (!stops.getAsBoolean() && !match.isOver()) {
        match.advance();
        writer.add();
      }
      return writer.finish(match.violation().orElse(null), !match.isOver());
    }
  }

  /** Plays a match from tick 0 to its end, and writes its full replay with its notes. */
  public static Outcome record(Match match, OutputStream out) throws IOException {
    return record(match, Header.of(match), NoteSource.of(match), out);
  }

  /** Records the world's present tick. */
  public void add() throws IOException {
    if (filter != null) {
      filter.follow();
    }
    chunks.add();
    summariser.add();
  }

  /** Writes the ticks that have been added. For a full replay it does not read the world. */
  void flush() throws IOException {
    chunks.flush();
  }

  /** Ends the replay at the world's present tick. */
  public Outcome finish(@Nullable Violation violation, boolean unfinished) throws IOException {
    chunks.flush();
    Wire.Summary.Builder summary =
        summariser.summary().addAllIndex(index).setUnfinished(unfinished);
    if (violation != null) {
      summary.setViolation(
          Wire.Violation.newBuilder()
              .setInvariant(violation.invariant())
              .setTick(violation.tick())
              .setEntity(violation.entity())
              .setMessage(violation.message()));
    }
    write(Container.NONE, Container.NONE, Wire.Replay.newBuilder().setSummary(summary));
    frames.finish();
    return Outcome.decode(header, summary.build());
  }

  private void writeChunk(Wire.IndexEntry entry, byte[] message) throws IOException {
    index.add(entry);
    frames.write(entry.getFirstTick(), Container.NONE, message);
    for (int seat = 0; seat < header.seats().size(); seat++) {
      List<Notebook.Entry> taken = notes.take(seat, entry.getFirstTick() + entry.getTicks() - 1);
      // Notes hold a brain's source, and logs and errors may quote it.
      if (!header.hiddenActions().contains(seat)) {
        writeNotes(seat, taken);
      }
    }
  }

  private void writeNotes(int seat, List<Notebook.Entry> entries) throws IOException {
    for (int next = 0; next < entries.size(); ) {
      Wire.Notes.Builder batch = Wire.Notes.newBuilder().setSeat(seat);
      for (int bytes = 0; next < entries.size(); next++) {
        Note note = entries.get(next).note();
        Wire.Note message =
            Wire.Note.newBuilder()
                .setTick(entries.get(next).tick())
                .setTypeValue(note.type().ordinal())
                .setText(note.text())
                .addAllNumbers(note.numbers())
                .build();
        bytes += message.getSerializedSize() + Long.BYTES;
        if (bytes > Container.TARGET_FRAME_BYTES && batch.getNotesCount() > 0) {
          break;
        }
        batch.addNotes(message);
      }
      write(batch.getNotes(0).getTick(), seat, Wire.Replay.newBuilder().addNotes(batch));
    }
  }

  private void write(int tick, int seat, Wire.Replay.Builder message) throws IOException {
    frames.write(tick, seat, message.build().toByteArray());
  }

  @Override
  public void close() {
    frames.close();
  }
}
