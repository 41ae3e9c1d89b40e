package terrarium.tournament.index;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.jspecify.annotations.Nullable;
import terrarium.host.isolation.ValueCodec;
import terrarium.match.Violation;
import terrarium.replay.FileVersion;
import terrarium.replay.Header;
import terrarium.replay.Outcome;
import terrarium.replay.OutputFile;

/** A folder's entries as a file. A part that has been written before is given by its number. */
final class IndexFile {
  private static final ValueCodec CODEC = new ValueCodec(IndexFile.class.getClassLoader());
  private static final int BUFFER_BYTES = 1 << 16;

  private final Map<Object, Integer> numbers = new HashMap<>();
  private final List<Object> parts = new ArrayList<>();

  private IndexFile() {}

  /** Nothing, if the file is damaged or too large. */
  static Map<String, FolderIndex.Entry> read(Path file, long maxEntries) {
    try (InputStream packed = new GZIPInputStream(Files.newInputStream(file), BUFFER_BYTES)) {
      if (new DataInputStream(packed).readInt() > maxEntries) {
        return Map.of();
      }
      // Reading to the end checks the checksum, before any of it is believed.
      ByteBuffer in = ByteBuffer.wrap(packed.readAllBytes());
      IndexFile reader = new IndexFile();
      Map<String, FolderIndex.Entry> entries = new HashMap<>();
      while (in.hasRemaining()) {
        entries.put(new String(bytesIn(in), UTF_8), reader.entryIn(in));
      }
      return entries;
    } catch (IOException damaged) {
      return Map.of();
    }
  }

  static void write(Path file, Map<String, FolderIndex.Entry> entries) throws IOException {
    try (OutputFile target = new OutputFile(file)) {
      try (DataOutputStream out =
          new DataOutputStream(
              new BufferedOutputStream(
                  new GZIPOutputStream(target.stream(), BUFFER_BYTES), BUFFER_BYTES))) {
        out.writeInt(entries.size());
        IndexFile writer = new IndexFile();
        for (Map.Entry<String, FolderIndex.Entry> entry : entries.entrySet()) {
          write(out, entry.getKey().getBytes(UTF_8));
          writer.write(out, entry.getValue());
        }
      }
      target.commit();
    }
  }

  private void write(DataOutputStream out, FolderIndex.Entry entry) throws IOException {
    IndexedReplay replay = entry.replay;
    FileVersion version = replay.version();
    Outcome outcome = requireNonNull(replay.outcome());
    out.writeLong(version.size());
    out.writeLong(version.modifiedNanos());
    out.writeLong(version.changedNanos());
    out.writeInt(version.identity());
    writePart(out, replay.conditions());
    out.writeLong(replay.seed());
    out.writeShort(replay.seats().size());
    for (int seat = 0; seat < replay.seats().size(); seat++) {
      writePart(out, replay.seats().get(seat));
      writePart(out, outcome.seats().get(seat));
    }
    writePart(
        out,
        new Ending(outcome.lastTick(), outcome.violation(), outcome.unfinished(), entry.isChecked));
  }

  private record Ending(
      int lastTick, @Nullable Violation violation, boolean unfinished, boolean isChecked) {}

  private FolderIndex.Entry entryIn(ByteBuffer in) throws IOException {
    FileVersion version = new FileVersion(in.getLong(), in.getLong(), in.getLong(), in.getInt());
    IndexedReplay.Conditions conditions = partIn(in, IndexedReplay.Conditions.class);
    long seed = in.getLong();
    Header.SeatLabel[] labels = new Header.SeatLabel[in.getShort()];
    Outcome.SeatOutcome[] seats = new Outcome.SeatOutcome[labels.length];
    for (int seat = 0; seat < labels.length; seat++) {
      labels[seat] = partIn(in, Header.SeatLabel.class);
      seats[seat] = partIn(in, Outcome.SeatOutcome.class);
    }
    Ending end = partIn(in, Ending.class);
    Outcome outcome =
        new Outcome(end.lastTick(), List.of(seats), end.violation(), end.unfinished());
    return new FolderIndex.Entry(
        new IndexedReplay(
            version, conditions, seed, List.of(labels), outcome, end.lastTick(), null),
        end.isChecked());
  }

  private void writePart(DataOutputStream out, Record part) throws IOException {
    Integer earlier = numbers.putIfAbsent(part, numbers.size());
    out.writeInt(earlier == null ? numbers.size() - 1 : earlier);
    if (earlier == null) {
      write(out, CODEC.encode(part.getClass(), part));
    }
  }

  private <T> T partIn(ByteBuffer in, Class<T> type) throws IOException {
    int number = in.getInt();
    if (number == parts.size()) {
      parts.add(requireNonNull(CODEC.decode(type, bytesIn(in))));
    }
    return type.cast(parts.get(number));
  }

  private static void write(DataOutputStream out, byte[] bytes) throws IOException {
    out.writeInt(bytes.length);
    out.write(bytes);
  }

  private static byte[] bytesIn(ByteBuffer in) {
    byte[] bytes = new byte[in.getInt()];
    in.get(bytes);
    return bytes;
  }
}
