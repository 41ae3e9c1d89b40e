package terrarium.fuzz;

import com.google.protobuf.ByteString;
import com.google.protobuf.InvalidProtocolBufferException;
import com.google.protobuf.UnknownFieldSet;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import terrarium.replay.container.Container;
import terrarium.replay.container.FrameWriter;
import terrarium.replay.v1.Wire;
import terrarium.rerun.Messages;

/** The input is what the frames hold, and gets right checksums however malformed it is. */
final class ReplayMessages extends ReplayTarget {
  @Override
  public List<byte[]> examples(Path scratch) throws IOException {
    List<byte[]> examples = new ArrayList<>();
    for (Path file : smallReplays(scratch)) {
      examples.add(Messages.read(file).toByteArray());
    }
    return examples;
  }

  @Override
  void write(byte[] input, Path file) throws IOException {
    try (OutputStream out = Files.newOutputStream(file);
        FrameWriter frames = new FrameWriter(out)) {
      try {
        for (var field : UnknownFieldSet.parseFrom(input).asMap().entrySet()) {
          for (ByteString content : field.getValue().getLengthDelimitedList()) {
            writeFrame(frames, field.getKey(), content);
          }
        }
      } catch (InvalidProtocolBufferException e) {
        frames.write(Container.NONE, Container.NONE, input);
      }
      frames.finish();
    }
  }

  private static void writeFrame(FrameWriter frames, int field, ByteString content)
      throws IOException {
    // A chunk's first tick and the seat of notes come first, and take a byte in the examples.
    int first = content.size() > 1 && content.byteAt(0) == 8 ? content.byteAt(1) & 0x7f : 0;
    boolean notes = field == Wire.Replay.NOTES_FIELD_NUMBER;
    frames.write(
        field == Wire.Replay.CHUNKS_FIELD_NUMBER ? first : notes ? 0 : Container.NONE,
        notes ? first : Container.NONE,
        UnknownFieldSet.newBuilder()
            .addField(field, UnknownFieldSet.Field.newBuilder().addLengthDelimited(content).build())
            .build()
            .toByteArray());
  }
}
