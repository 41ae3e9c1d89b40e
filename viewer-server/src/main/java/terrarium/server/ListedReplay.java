package terrarium.server;

import java.nio.file.Path;
import java.util.List;
import terrarium.game.Games;
import terrarium.game.InputException;
import terrarium.replay.Overview;
import terrarium.replay.Remark;

/** What lists say of one file. One that cannot be read says why. */
public record ListedReplay(FileVersion version, MatchRow row, List<Remark> remarks) {
  public static ListedReplay read(Path file, FileVersion version, String name, Games games) {
    try {
      Overview overview = Overview.read(file);
      return new ListedReplay(
          version, MatchRow.of(overview, name, games), overview.header().remarks());
    } catch (InputException e) {
      return new ListedReplay(
          version, MatchRow.unreadable(name, ServedReplays.explain(e, file)), List.of());
    }
  }
}
