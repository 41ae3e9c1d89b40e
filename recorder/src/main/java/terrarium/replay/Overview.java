package terrarium.replay;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import terrarium.replay.codec.MessageParser;
import terrarium.replay.container.Frame;
import terrarium.replay.container.FrameReader;
import terrarium.replay.v1.Wire;

/**
 * A replay's header and outcome, read without touching its ticks, for lists of many files.
 *
 * @param outcome null if the end of the file is missing or damaged
 */
public record Overview(Header header, @Nullable Outcome outcome) {

  public static Overview read(Path path) {
    return Replay.reading(
        path,
        () -> {
          try (FrameReader file = new FrameReader(path)) {
            file.checkSignature();
            Header header = Replay.readHeader(file);
            Wire.Summary summary = summaryOf(file);
            return new Overview(header, summary == null ? null : Outcome.decode(header, summary));
          }
        });
  }

  /** By id, the stored value at the last tick of each line of one of the schema's series. */
  public static Map<Integer, Long> lastValues(Path path, int series) {
    return Replay.reading(
        path,
        () -> {
          try (FrameReader file = new FrameReader(path)) {
            Map<Integer, Long> values = new HashMap<>();
            for (Wire.Line line :
                Objects.requireNonNullElse(summaryOf(file), Wire.Summary.getDefaultInstance())
                    .getLinesList()) {
              if (line.getSeries() == series) {
                line.getStepsList().forEach(step -> values.merge(line.getId(), step, Long::sum));
              }
            }
            return values;
          }
        });
  }

  private static Wire.@Nullable Summary summaryOf(FrameReader file) throws IOException {
    Frame last = file.lastFrame();
    Wire.Replay end = last == null || last.holdsChunk() ? null : MessageParser.parse(file, last);
    return end != null && end.hasSummary() ? end.getSummary() : null;
  }
}
