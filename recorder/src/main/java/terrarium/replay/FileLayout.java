package terrarium.replay;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import terrarium.replay.codec.ChunkReader;
import terrarium.replay.codec.FrameCheck;
import terrarium.replay.codec.MessageParser;
import terrarium.replay.container.Container;
import terrarium.replay.container.Frame;
import terrarium.replay.container.FrameReader;
import terrarium.replay.v1.Wire;

/** What is where in a replay file, and what is missing, from a walk over its markers. */
final class FileLayout {

  /** A chunk that can be read: it has a keyframe, or follows one that can. */
  record Chunk(Frame frame, int firstTick, int ticks, boolean keyframe) {
    int lastTick() {
      return firstTick + ticks - 1;
    }
  }

  final List<Chunk> chunks = new ArrayList<>();
  final List<Frame> notes = new ArrayList<>();
  final List<TickRange> missing = new ArrayList<>();
  Wire.@Nullable Summary summary;

  /** Whether the file is exactly its frames and the seek table that lists them. */
  boolean wellFormed = true;

  /** The seats that damaged frames of notes name. */
  final SortedSet<Integer> lostNotes = new TreeSet<>();

  /** Whether some bytes are too damaged to tell what they held. */
  boolean hasUnknownLoss;

  private int nextTick;

  FileLayout(FrameReader file, List<Frame> frames, boolean thin) throws IOException {
    long end = frames.get(0).end();
    for (Frame frame : frames.subList(1, frames.size())) {
      wellFormed &= frame.offset() == end && summary == null;
      if (frame.offset() != end && summary == null) {
        addLoss(file.claimAt(end), frame.offset());
      }
      end = frame.end();
      if (summary != null) {
        break;
      } else if (frame.holdsNotes()) {
        notes.add(frame);
      } else if (frame.holdsChunk()) {
        addChunk(
            frame, new ChunkReader(FrameCheck.checked(frame, file.content(frame), thin)), thin);
      } else {
        Wire.Replay message = MessageParser.parse(file, frame);
        if (message.hasHeader()) {
          // Another replay starts here, and its ticks are not this one's.
          break;
        }
        summary = message.hasSummary() ? message.getSummary() : null;
      }
    }
    if (summary != null && summary.getLastTick() >= nextTick) {
      missing.add(new TickRange(nextTick, summary.getLastTick()));
    }
    wellFormed &=
        summary != null
            && file.endsWith(end, Container.seekTable(frames))
            && summary.getIndexList().equals(index());
  }

  private void addLoss(@Nullable Frame claimed, long end) {
    if (claimed == null || claimed.end() != end) {
      hasUnknownLoss = true;
    } else if (claimed.holdsNotes()) {
      lostNotes.add(claimed.seat());
    }
  }

  private void addChunk(Frame frame, ChunkReader chunk, boolean thin) {
    boolean follows = chunk.firstTick() == nextTick && (thin || nextTick > 0);
    boolean restarts = chunk.firstTick() >= nextTick && chunk.hasKeyframe();
    if (chunk.firstTick() != frame.tick() || !(follows || restarts)) {
      wellFormed = false;
      return;
    }
    if (chunk.firstTick() > nextTick) {
      missing.add(new TickRange(nextTick, chunk.firstTick() - 1));
    }
    chunks.add(new Chunk(frame, chunk.firstTick(), chunk.ticks(), chunk.hasKeyframe()));
    nextTick = chunk.firstTick() + chunk.ticks();
  }

  private List<Wire.IndexEntry> index() {
    return chunks.stream()
        .map(
            chunk ->
                Wire.IndexEntry.newBuilder()
                    .setFirstTick(chunk.firstTick())
                    .setTicks(chunk.ticks())
                    .setKeyframe(chunk.keyframe())
                    .build())
        .toList();
  }

  /** The last tick that can be read, or -1. */
  int lastTick() {
    return nextTick - 1;
  }
}
