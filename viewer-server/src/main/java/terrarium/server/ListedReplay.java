package terrarium.server;

import java.nio.file.Path;
import java.util.List;
import terrarium.game.Games;
import terrarium.game.InputException;
import terrarium.replay.FileVersion;
import terrarium.replay.Header;
import terrarium.replay.Overview;
import terrarium.replay.Remark;

/** What lists say of one file. One that cannot be read says why. */
public record ListedReplay(FileVersion version, MatchRow row, List<Remark> remarks) {
  public static ListedReplay read(Path file, FileVersion version, String name, Games games) {
    try {
      Overview overview = Overview.read(file);
      Header header = overview.header();
      MatchRow.Rules rules = MatchRow.Rules.of(header.setup(), games);
      return new ListedReplay(
          version,
          MatchRow.of(name, header.setup(), header.seats(), overview.outcome(), rules),
          header.remarks());
    } catch (InputException e) {
      return new ListedReplay(
          version, MatchRow.unreadable(name, ServedReplays.explain(e, file)), List.of());
    }
  }
}
