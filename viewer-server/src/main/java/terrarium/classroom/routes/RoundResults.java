package terrarium.classroom.routes;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import terrarium.analysis.PlayerStats;
import terrarium.analysis.Standings;
import terrarium.analysis.StandingsJson;
import terrarium.classroom.api.RoundAnswer;
import terrarium.classroom.api.TermAnswer;
import terrarium.classroom.store.Account;
import terrarium.classroom.store.Accounts;
import terrarium.classroom.store.Entry;
import terrarium.classroom.store.Round;
import terrarium.classroom.store.Rounds;
import terrarium.classroom.work.Classroom;
import terrarium.classroom.work.RoundEntries;
import terrarium.export.RecordMembers;
import terrarium.progress.Progress;
import terrarium.server.PublicTournament;
import terrarium.tournament.run.TournamentReader;

/** Rounds' results as rows. Every group has one, whether or not it played. */
record RoundResults(Classroom classroom, Account caller) {
  /** Why a group's version played, or why none did, is for itself and the instructor. */
  List<Map<String, @Nullable Object>> rowsOf(Round round) {
    Standings standings = standingsOf(round);
    Map<String, RoundEntries.Place> places = classroom.entries().now(round, any -> true);
    List<Map<String, @Nullable Object>> rows = new ArrayList<>();
    for (PlayerStats stats : standings.players()) {
      rows.add(
          rowOf(
              stats.name(),
              places.get(stats.name()),
              "played",
              RecordMembers.of(StandingsJson.playerOverall(standings, stats))));
    }
    standings
        .plan()
        .skipped()
        .forEach(
            player ->
                rows.add(
                    rowOf(player.name(), places.get(player.name()), "did not load", Map.of())));
    places.forEach(
        (group, place) -> {
          if (place.entry().version() == null) {
            rows.add(
                rowOf(
                    group,
                    place,
                    caller.oversees(group) ? place.entry().reason().words() : "did not play",
                    Map.of()));
          }
        });
    return rows;
  }

  private Map<String, @Nullable Object> rowOf(
      String name,
      RoundEntries.@Nullable Place place,
      String status,
      Map<String, ? extends @Nullable Object> figures) {
    Entry entry = place == null ? null : place.entry();
    Map<String, @Nullable Object> row = new LinkedHashMap<>();
    row.put("name", name);
    row.put("version", entry == null ? null : entry.version());
    row.put("status", status);
    row.putAll(figures);
    row.put(
        "entry",
        entry != null && entry.version() != null && caller.oversees(name)
            ? entry.reason().words()
            : null);
    return row;
  }

  private Standings standingsOf(Round round) {
    Path folder = classroom.folder().round(round.name());
    return classroom.published().all().stream()
        .filter(each -> each.name().equals(classroom.folder().nameOf(folder)))
        .findFirst()
        .map(PublicTournament::standings)
        .orElseGet(() -> new Standings(TournamentReader.of(folder, new Progress())));
  }

  /** Every published round, for each group that is in the class or played in one. */
  TermAnswer term() {
    Rounds rounds = new Rounds(classroom.database());
    List<String> names =
        new RoundOverview(classroom, caller)
            .all().stream()
                .filter(
                    round ->
                        round.state() == RoundAnswer.State.PUBLISHED && round.tournament() != null)
                .map(RoundAnswer::name)
                .toList();
    Set<String> groups = new TreeSet<>(new Accounts(classroom.database()).groups());
    names.forEach(name -> groups.addAll(rounds.versionsIn(name).keySet()));
    Map<String, Map<String, TermAnswer.Result>> results = new TreeMap<>();
    groups.forEach(group -> results.put(group, new LinkedHashMap<>()));
    for (String name : names) {
      for (Map<String, @Nullable Object> row : rowsOf(rounds.named(name))) {
        Map<String, TermAnswer.Result> own = results.get(String.valueOf(row.get("name")));
        if (own != null) {
          own.put(
              name,
              new TermAnswer.Result(
                  (Integer) row.get("version"),
                  String.valueOf(row.get("status")),
                  (Number) row.get("rank"),
                  (Number) row.get("mean")));
        }
      }
    }
    return new TermAnswer(names, results);
  }
}
