package terrarium.server;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import terrarium.export.ResultJson;
import terrarium.game.Games;
import terrarium.game.InputException;
import terrarium.replay.Overview;
import terrarium.replay.Remark;

/**
 * What lists say of one file. One that cannot be read says why.
 *
 * @param result as {@code run --json} gives it
 */
public record ListedReplay(
    FileVersion version, Map<String, @Nullable Object> result, MatchRow row, List<Remark> remarks) {
  public static ListedReplay read(Path file, FileVersion version, String name, Games games) {
    Map<String, @Nullable Object> result = new LinkedHashMap<>();
    result.put("replay", name);
    try {
      Overview overview = Overview.read(file);
      result.putAll(ResultJson.of(overview, name));
      return new ListedReplay(
          version, result, MatchRow.of(overview, name, games), overview.header().remarks());
    } catch (InputException e) {
      result.put("error", ServedReplays.explain(e, file));
      return new ListedReplay(
          version, result, MatchRow.unreadable(name, ServedReplays.explain(e, file)), List.of());
    }
  }
}
