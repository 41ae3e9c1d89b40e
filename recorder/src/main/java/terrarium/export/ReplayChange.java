package terrarium.export;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import terrarium.game.Games;
import terrarium.progress.Progress;
import terrarium.progress.Stage;
import terrarium.replay.Replay;
import terrarium.replay.ReplayFolder;
import terrarium.rerun.Diff;
import terrarium.rerun.Difference;

/**
 * How a replay differs between two places.
 *
 * @param name its path in both folders
 * @param before null if it is new
 * @param after null if it is gone
 * @param difference null unless both are there, and are different matches
 */
public record ReplayChange(
    String name, @Nullable Path before, @Nullable Path after, @Nullable Difference difference) {
  /** Of two files. */
  public static ReplayChange of(
      String name, Path before, Path after, Function<Path, Replay> opener, Games games) {
    try (Replay one = opener.apply(before);
        Replay other = opener.apply(after)) {
      return new ReplayChange(name, before, after, Diff.between(one, other, games).orElse(null));
    }
  }

  /** Of two folders, whose replays are paired by their paths. */
  public static List<ReplayChange> inFolders(
      Path before, Path after, Function<Path, Replay> opener, Games games, Progress progress) {
    Map<String, Path> old = byName(before);
    Map<String, Path> now = byName(after);
    Set<String> names = new TreeSet<>(old.keySet());
    names.addAll(now.keySet());
    List<ReplayChange> changes = new ArrayList<>();
    try (Stage stage = progress.start("Comparing", names.size(), "replays")) {
      for (String name : names) {
        Path one = old.get(name);
        Path other = now.get(name);
        changes.add(
            one == null || other == null
                ? new ReplayChange(name, one, other, null)
                : of(name, one, other, opener, games));
        stage.step();
      }
    }
    return changes;
  }

  private static Map<String, Path> byName(Path folder) {
    return ReplayFolder.list(folder).stream()
        .collect(
            Collectors.toMap(
                file -> folder.relativize(file).toString().replace(File.separatorChar, '/'),
                file -> file));
  }

  public boolean isSame() {
    return status().equals("same");
  }

  /** One of added, removed, changed and same. */
  public String status() {
    return before == null
        ? "added"
        : after == null ? "removed" : difference == null ? "same" : "changed";
  }
}
