package terrarium.play;

import java.io.IOException;
import java.io.OutputStream;
import java.util.stream.IntStream;
import org.apache.commons.io.output.ProxyOutputStream;
import terrarium.game.Games;
import terrarium.match.Match;
import terrarium.match.Notebook;
import terrarium.match.UnreadSettings;
import terrarium.player.Note;
import terrarium.replay.Header;
import terrarium.replay.NoteSource;
import terrarium.replay.Outcome;
import terrarium.replay.ReplayWriter;

/**
 * Records a match.
 *
 * @param root as its roster's. A stack trace names the copy of a player, whose place differs from
 *     run to run
 */
record RecordTask(boolean thin, String root) implements MatchTask<MatchReport> {
  @Override
  public Class<MatchReport> answerType() {
    return MatchReport.class;
  }

  @Override
  public MatchReport run(Match match, Games games, OutputStream out) throws IOException {
    Outcome outcome =
        ReplayWriter.record(
            match,
            Header.of(match).asThin(thin),
            withRealPaths(NoteSource.of(match)),
            unflushed(out));
    UnreadSettings unread = new UnreadSettings();
    unread.add(match);
    return new MatchReport(
        outcome,
        "",
        unread.names(),
        IntStream.range(0, match.setup().seats())
            .mapToObj(
                seat ->
                    new MatchReport.SeatReport(
                        match.notebook(seat).firstFault().orElse(""),
                        match.timeUsed(seat).orElse(null)))
            .toList());
  }

  /** Nobody reads this replay before it is whole, and each flush would be a message. */
  private static OutputStream unflushed(OutputStream out) {
    return new ProxyOutputStream(out) {
      @Override
      public void flush() {}
    };
  }

  private NoteSource withRealPaths(NoteSource notes) {
    return (seat, tick) ->
        notes.take(seat, tick).stream()
            .map(
                entry ->
                    new Notebook.Entry(
                        entry.tick(),
                        new Note(
                            entry.note().type(),
                            entry.note().text().replace(root, ""),
                            entry.note().numbers())))
            .toList();
  }
}
