package terrarium.analysis.sql;

import static terrarium.analysis.sql.Rows.DECIMAL;
import static terrarium.analysis.sql.Rows.INTEGER;
import static terrarium.analysis.sql.Rows.TEXT;

import java.util.Locale;
import org.jspecify.annotations.Nullable;
import terrarium.analysis.logs.ReplayLog;
import terrarium.match.Notebook;
import terrarium.player.Note;
import terrarium.replay.NoteSource;
import terrarium.replay.Replay;

/** The tables of what players wrote, and of their faults. Neither needs the rules. */
final class NoteTables {
  /** The one column of any table that may have a new value in every row. */
  static final String FREE_TEXT = "text";

  private NoteTables() {}

  static ReplayTable notes() {
    Columns columns =
        new Columns()
            .with(INTEGER, "tick", "seat")
            .with(TEXT, "type", FREE_TEXT)
            .with(DECIMAL, "x", "y", "x2", "y2", "radius");
    return new ReplayTable(
        "notes",
        columns,
        false,
        (entry, sink) -> {
          try (Replay replay = Replay.open(entry.file())) {
            NoteSource notes = replay.notes();
            for (int seat = 0; seat < replay.header().seats().size(); seat++) {
              for (Notebook.Entry written : notes.take(seat, Integer.MAX_VALUE)) {
                Note note = written.note();
                boolean drawn = note.type() != Note.Type.SOURCE;
                boolean line = note.type() == Note.Type.LINE;
                sink.accept(
                    columns.row(
                        written.tick(),
                        seat,
                        note.type().name().toLowerCase(Locale.ROOT),
                        note.text(),
                        drawn ? number(note, 0) : null,
                        drawn ? number(note, 1) : null,
                        line ? number(note, 2) : null,
                        line ? number(note, 3) : null,
                        note.type() == Note.Type.CIRCLE ? number(note, 2) : null));
              }
            }
          }
        });
  }

  /** As text, so that the float 0.1 becomes the double 0.1. */
  private static @Nullable String number(Note note, int index) {
    return index < note.numbers().size() ? note.numbers().get(index).toString() : null;
  }

  static ReplayTable faults() {
    Columns columns = new Columns().with(INTEGER, "tick", "seat").with(TEXT, "cause", FREE_TEXT);
    return new ReplayTable(
        "faults",
        columns,
        false,
        (entry, sink) -> {
          try (Replay replay = Replay.open(entry.file())) {
            ReplayLog.faultsOf(
                replay,
                fault ->
                    sink.accept(
                        columns.row(fault.tick(), fault.seat(), fault.cause(), fault.text())));
          }
        });
  }
}
