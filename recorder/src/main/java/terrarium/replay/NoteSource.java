package terrarium.replay;

import java.util.List;
import terrarium.match.Match;
import terrarium.match.Notebook;

/** Hands the writer each seat's notes, a chunk at a time. */
@FunctionalInterface
public interface NoteSource {
  NoteSource NONE = (seat, throughTick) -> List.of();

  /** The seat's notes up to and in this tick that it has not yet handed over. */
  List<Notebook.Entry> take(int seat, int throughTick);

  static NoteSource of(Match match) {
    return (seat, throughTick) -> match.notebook(seat).drain(throughTick);
  }
}
