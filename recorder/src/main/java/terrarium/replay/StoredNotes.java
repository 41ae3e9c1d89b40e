package terrarium.replay;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import terrarium.game.InputException;
import terrarium.match.Notebook;
import terrarium.player.Note;
import terrarium.replay.codec.MessageParser;
import terrarium.replay.container.Frame;
import terrarium.replay.container.FrameReader;
import terrarium.replay.v1.Wire;

/** Hands over a file's notes in order of tick, holding about one frame for each seat. */
final class StoredNotes implements NoteSource {
  private final Path path;
  private final FrameReader file;
  private final int seats;
  private final Map<Integer, Deque<Frame>> unread = new HashMap<>();
  private final Map<Integer, Deque<Notebook.Entry>> ready = new HashMap<>();

  StoredNotes(Path path, FrameReader file, List<Frame> frames, int seats) {
    this.seats = seats;
    this.path = path;
    this.file = file;
    frames.forEach(
        frame -> unread.computeIfAbsent(frame.seat(), seat -> new ArrayDeque<>()).add(frame));
  }

  @Override
  public List<Notebook.Entry> take(int seat, int throughTick) {
    Deque<Frame> frames = unread.getOrDefault(seat, new ArrayDeque<>());
    Deque<Notebook.Entry> entries = ready.computeIfAbsent(seat, unused -> new ArrayDeque<>());
    while (!frames.isEmpty() && frames.element().tick() <= throughTick) {
      entries.addAll(Replay.reading(path, () -> decode(frames.remove())));
      if (entries.size() > Notebook.QUOTA_BYTES / Integer.BYTES) {
        throw new InputException(path + ": seat " + seat + " has more notes than the quota allows");
      }
    }
    List<Notebook.Entry> taken = new ArrayList<>();
    while (!entries.isEmpty() && entries.element().tick() <= throughTick) {
      taken.add(entries.remove());
    }
    return taken;
  }

  List<Notebook.Entry> decode(Frame frame) throws IOException {
    Note.Type[] types = Note.Type.values();
    Wire.Notes notes = MessageParser.parse(file, frame).getNotes(0);
    if (notes.getSeat() != frame.seat() || notes.getSeat() >= seats) {
      throw new IllegalArgumentException("notes name another seat than their marker, or none");
    }
    return notes.getNotesList().stream()
        .filter(
            note -> note.getTypeValue() >= 0 && note.getTypeValue() < Note.Type.PROGRESS.ordinal())
        .map(
            note ->
                new Notebook.Entry(
                    note.getTick(),
                    new Note(types[note.getTypeValue()], note.getText(), note.getNumbersList())))
        .toList();
  }
}
