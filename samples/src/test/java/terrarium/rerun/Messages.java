package terrarium.rerun;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import terrarium.replay.container.Container;
import terrarium.replay.container.Frame;
import terrarium.replay.container.FrameReader;
import terrarium.replay.container.FrameWriter;
import terrarium.replay.v1.Wire;

/** A replay file as one protobuf message, and back again with fresh checksums. */
public final class Messages {
  private Messages() {}

  public static Wire.Replay read(Path file) throws IOException {
    Wire.Replay.Builder whole = Wire.Replay.newBuilder();
    try (FrameReader frames = new FrameReader(file)) {
      for (Frame frame : frames.walk()) {
        whole.mergeFrom(frames.content(frame));
      }
    }
    return whole.build();
  }

  public static Path write(Wire.Replay whole, Path file) throws IOException {
    try (OutputStream out = Files.newOutputStream(file);
        FrameWriter frames = new FrameWriter(out)) {
      frames.write(
          Container.NONE,
          Container.NONE,
          whole.toBuilder().clearChunks().clearNotes().clearSummary().build().toByteArray());
      for (Wire.Chunk chunk : whole.getChunksList()) {
        frames.write(
            chunk.getFirstTick(),
            Container.NONE,
            Wire.Replay.newBuilder().addChunks(chunk).build().toByteArray());
      }
      for (Wire.Notes notes : whole.getNotesList()) {
        frames.write(
            0, notes.getSeat(), Wire.Replay.newBuilder().addNotes(notes).build().toByteArray());
      }
      frames.write(
          Container.NONE,
          Container.NONE,
          whole.toBuilder().clearHeader().clearChunks().clearNotes().build().toByteArray());
      frames.finish();
    }
    return file;
  }
}
