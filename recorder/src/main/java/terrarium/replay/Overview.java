package terrarium.replay;

import java.nio.file.Path;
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
            Frame last = file.lastFrame();
            Wire.Replay end =
                last == null || last.holdsChunk() ? null : MessageParser.parse(file, last);
            return new Overview(
                header,
                end != null && end.hasSummary() ? Outcome.decode(header, end.getSummary()) : null);
          }
        });
  }
}
