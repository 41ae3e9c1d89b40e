package terrarium.classroom.routes;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import terrarium.analysis.PlayerStats;
import terrarium.analysis.Standings;
import terrarium.analysis.StandingsJson;
import terrarium.analysis.sql.Rows;
import terrarium.export.RecordMembers;

/** A round's standings for a spreadsheet. Every group has a row, whether or not it played. */
final class StandingsCsv {
  private StandingsCsv() {}

  static Rows of(Standings standings, Map<String, Integer> versions, List<String> groups) {
    List<Map<String, @Nullable Object>> rows = new ArrayList<>();
    for (PlayerStats stats : standings.players()) {
      Map<String, @Nullable Object> row = rowOf(stats.name(), versions, "played");
      row.putAll(RecordMembers.of(StandingsJson.playerOverall(standings, stats)));
      rows.add(row);
    }
    standings
        .plan()
        .skipped()
        .forEach(player -> rows.add(rowOf(player.name(), versions, "did not load")));
    groups.stream()
        .filter(group -> !versions.containsKey(group))
        .forEach(group -> rows.add(rowOf(group, versions, "no hand-in")));
    Map<String, String> columns = new LinkedHashMap<>();
    rows.forEach(row -> row.keySet().forEach(column -> columns.put(column, "")));
    return new Rows(
        columns,
        writer ->
            rows.forEach(
                row ->
                    writer.accept(
                        columns.keySet().stream().<@Nullable Object>map(row::get).toList())));
  }

  private static Map<String, @Nullable Object> rowOf(
      String name, Map<String, Integer> versions, String status) {
    Map<String, @Nullable Object> row = new LinkedHashMap<>();
    row.put("name", name);
    row.put("version", versions.get(name));
    row.put("status", status);
    return row;
  }
}
