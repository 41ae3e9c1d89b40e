package terrarium.server;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import terrarium.game.Games;
import terrarium.game.InputException;
import terrarium.tournament.plan.Plan;
import terrarium.tournament.run.TournamentFolder;

/** The list of all that is served. A replay is read again only when it has changed. */
final class Library {

  private final ServedReplays served;
  private final Games games;
  private Map<Path, ListedReplay> entries = Map.of();

  Library(ServedReplays served, Games games) {
    this.served = served;
    this.games = games;
  }

  /** A replay that cannot be read says why, and hides no other. */
  LibraryAnswer answer(FolderState state) {
    SortedMap<Path, MatchRow> rows = new TreeMap<>();
    read(state).forEach((file, entry) -> rows.put(file, entry.row()));
    List<Path> tournaments = served.tournamentsIn(state);
    tournaments.forEach(folder -> addTournament(folder, state, rows));
    return new LibraryAnswer(
        List.copyOf(rows.values()), tournaments.stream().map(served::nameOf).toList());
  }

  /** Marks the replays that a plan does and does not want, and adds its failed matches. */
  private void addTournament(Path folder, FolderState state, Map<Path, MatchRow> rows) {
    TournamentFolder results = new TournamentFolder(folder);
    Plan plan;
    try {
      plan = results.plan();
    } catch (InputException explainedOnItsOwnPage) {
      return;
    }
    String name = served.nameOf(folder);
    rows.replaceAll((file, row) -> results.holdsAsMatch(file) ? row.supersededIn(name) : row);
    plan.matches()
        .forEach(
            match -> {
              MatchRow row = rows.get(results.replayOf(match));
              if (row == null && state.files().containsKey(results.failureOf(match))) {
                row = MatchRow.failed(plan, match, served.causeIn(results.failureOf(match)));
              }
              if (row != null) {
                rows.put(results.replayOf(match), row.wantedBy(name, plan));
              }
            });
  }

  private synchronized SortedMap<Path, ListedReplay> read(FolderState state) {
    Map<Path, ListedReplay> known = entries;
    entries =
        served.replaysIn(state).parallelStream()
            .collect(
                Collectors.toMap(
                    file -> file,
                    file -> entry(file, requireNonNull(state.files().get(file)), known.get(file))));
    return new TreeMap<>(entries);
  }

  private ListedReplay entry(Path file, FileVersion version, @Nullable ListedReplay old) {
    return old != null && old.version().equals(version)
        ? old
        : ListedReplay.read(file, version, served.nameOf(file), games);
  }
}
