package terrarium.server;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import terrarium.game.Games;
import terrarium.game.InputException;
import terrarium.tournament.index.IndexedReplay;
import terrarium.tournament.index.ReplayIndex;
import terrarium.tournament.plan.Plan;
import terrarium.tournament.run.TournamentFolder;

/** The list of all that is served. */
final class Library {
  private final ServedReplays served;
  private final ReplayIndex index;
  private final Games games;
  private String version = "";
  private @Nullable LibraryAnswer latest;

  Library(ServedReplays served, ReplayIndex index, Games games) {
    this.served = served;
    this.index = index;
    this.games = games;
  }

  synchronized LibraryAnswer answer(FolderState state) {
    if (latest == null || !version.equals(state.version())) {
      // Two lists of a large folder are not held at once.
      latest = null;
      latest = read(state);
      version = state.version();
    }
    return latest;
  }

  private LibraryAnswer read(FolderState state) {
    Map<IndexedReplay.Conditions, MatchRow.Rules> rules = new ConcurrentHashMap<>();
    Map<Path, MatchRow> rows =
        served.replaysIn(state).parallelStream()
            .collect(
                Collectors.toConcurrentMap(
                    file -> file, file -> rowOf(file, rules), (first, same) -> first));
    index.save();
    List<Path> tournaments = served.tournamentsIn(state);
    Set<Path> failures =
        state.files().stream().filter(file -> !rows.containsKey(file)).collect(Collectors.toSet());
    tournaments.forEach(folder -> addTournament(folder, failures, rows));
    return new LibraryAnswer(
        rows.entrySet().stream()
            .sorted(Map.Entry.comparingByKey())
            .map(Map.Entry::getValue)
            .toList(),
        tournaments.stream().map(served::nameOf).toList());
  }

  /** A replay that cannot be read says why, and hides no other. */
  private MatchRow rowOf(Path file, Map<IndexedReplay.Conditions, MatchRow.Rules> rules) {
    try {
      IndexedReplay replay = index.overview(file);
      return MatchRow.of(
          served.nameOf(file),
          replay.setup(),
          replay.seats(),
          replay.outcome(),
          rules.computeIfAbsent(
              replay.conditions(), unseen -> MatchRow.Rules.of(replay.setup(), games)));
    } catch (InputException e) {
      return MatchRow.unreadable(served.nameOf(file), ServedReplays.explain(e, file));
    }
  }

  /** Marks the replays that a plan does and does not want, and adds its failed matches. */
  private void addTournament(Path folder, Set<Path> failures, Map<Path, MatchRow> rows) {
    TournamentFolder results = new TournamentFolder(folder);
    Plan plan;
    try {
      plan = results.plan();
    } catch (InputException explainedOnItsOwnPage) {
      return;
    }
    String name = served.nameOf(folder);
    List<Map<String, String>> parameters = plan.parametersBySetting();
    rows.replaceAll((file, row) -> results.holdsAsMatch(file) ? row.supersededIn(name) : row);
    plan.matches()
        .forEach(
            match -> {
              Path file = results.replayOf(match);
              MatchRow row = rows.get(file);
              if (row == null && failures.contains(results.failureOf(match))) {
                row =
                    MatchRow.failed(
                        plan,
                        match,
                        parameters.get(match.setting()),
                        served.causeIn(results.failureOf(match)));
              }
              if (row != null) {
                rows.put(file, row.wantedBy(name, plan));
              }
            });
  }
}
