package terrarium.export;

import java.nio.file.Path;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import terrarium.game.InputException;
import terrarium.replay.Overview;
import terrarium.replay.Replay;
import terrarium.tournament.plan.Plan;
import terrarium.tournament.run.TournamentFolder;

/**
 * Where the shared copies of a folder's replays go. A tournament names a match by a hash that
 * covers its settings, against which guesses could be tested, so a match that loses them gets a new
 * name.
 */
final class SharedNames {
  private SharedNames() {}

  /** The place of each file's copy. */
  static Map<Path, Path> of(List<Path> files, Path source, Path output, Set<String> keep) {
    Map<Path, Path> targets = new LinkedHashMap<>();
    files.forEach(file -> targets.put(file, output.resolve(source.relativize(file))));
    TournamentFolder results = new TournamentFolder(source);
    if (!results.hasPlan()) {
      return targets;
    }
    Plan plan = results.plan();
    TournamentFolder copies = new TournamentFolder(output);
    Set<Path> unplanned = new TreeSet<>(files);
    Iterator<Plan.PlannedMatch> renamed = plan.withSettingsOf(keep).matches().iterator();
    plan.matches()
        .forEachOrdered(
            planned -> {
              targets.replace(results.replayOf(planned), copies.replayOf(renamed.next()));
              unplanned.remove(results.replayOf(planned));
            });
    int count = 0;
    for (Path file : unplanned) {
      if (file.startsWith(source.resolve("matches")) && losesSettings(file, keep)) {
        targets.put(file, output.resolve("superseded").resolve(++count + Replay.SUFFIX));
      }
    }
    return targets;
  }

  private static boolean losesSettings(Path file, Set<String> keep) {
    try {
      return Overview.read(file).header().seats().stream()
          .anyMatch(seat -> !seat.settings().isEmpty() && !keep.contains(seat.name()));
    } catch (InputException reportedWhenItIsShared) {
      return false;
    }
  }
}
