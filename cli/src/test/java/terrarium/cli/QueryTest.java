package terrarium.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

class QueryTest {
  @TempDir static Path played;
  @TempDir Path folder;

  private static Path results;

  @BeforeAll
  static void playATournament() throws IOException {
    Players.java(
        Files.createDirectory(played.resolve("us")),
        "System.out.println(\"it's \" + view.tick()); if (at(view, 7)) throw new IllegalStateException(\"lost\");",
        "");
    Path file =
        Files.writeString(
            played.resolve("t.yaml"),
            "{game: lunch, players: {us: us, cautious: cautious, random: random}, params: {time: 200, family: 2, monkeys: [0, 9], geese: 2}, seeds: 1..2}");
    results = played.resolve("results");
    Run.of("tournament %s -o %s -j 1", file, results).succeeded();
  }

  private static JsonNode query(Path path, String sql) {
    return Run.of("query %s %s --format json", path, sql).json();
  }

  @ParameterizedTest
  @Tag("slow")
  @ValueSource(
      strings = {
        "lunch.replay.zst",
        "slather.replay.zst",
        "garden.replay.zst",
        "agentworld.replay.zst",
        "ants.replay.zst",
        "release-1/thin.replay.zst",
        "release-1/coins.replay.zst"
      })
  void entitiesActionsAndEventsAreThoseThatShowGives(String name) {
    Path file = FrozenFiles.ROOT.resolve(name);
    int last = Run.of("info %s --json", file).json().get("ticks").asInt();
    int compared = 0;
    for (int tick : List.of(0, 1, last / 3, last / 2, last)) {
      JsonNode shown = Run.of("show %s --tick %s --json", file, tick).json();
      Map<String, JsonNode> tables = new TreeMap<>();
      shown
          .get("entities")
          .properties()
          .forEach(kind -> tables.put(kind.getKey(), kind.getValue()));
      tables.put("actions", shown.get("actions"));
      tables.put("events", shown.get("events"));
      for (Map.Entry<String, JsonNode> table : tables.entrySet()) {
        String sql =
            "SELECT * EXCLUDE (replay, tick) FROM \"%s\" WHERE tick = %d"
                .formatted(table.getKey(), tick);
        assertThat(rowsOf(query(file, sql)))
            .as(sql)
            .containsExactlyInAnyOrderElementsOf(rowsOf(table.getValue()));
        compared += table.getValue().size();
      }
    }
    assertThat(compared).isGreaterThan(10);
  }

  /** A table has every event's columns, null where they do not apply, and 50.0 for 50. */
  private static List<Map<String, String>> rowsOf(JsonNode rows) {
    return rows.valueStream()
        .map(
            row ->
                row.propertyStream()
                    .filter(cell -> !cell.getValue().isNull())
                    .collect(
                        Collectors.toMap(
                            cell -> cell.getKey().replaceAll("_+$", ""),
                            cell ->
                                cell.getValue().isNumber()
                                    ? String.valueOf(cell.getValue().asDouble())
                                    : cell.getValue().asString())))
        .toList();
  }

  @Test
  void notesFaultsPointsAndVersionsBelongToTheirSeats() {
    assertThat(
            query(
                results,
                "SELECT name, f.tick, cause, text LIKE '%lost%' AS said, count(*) AS n FROM faults f JOIN seats USING (replay, seat) GROUP BY ALL"))
        .hasToString(
            "[{\"name\":\"us\",\"tick\":7,\"cause\":\"exception\",\"said\":true,\"n\":8}]");
    assertThat(
            query(
                results,
                "SELECT DISTINCT name, text FROM notes n JOIN seats USING (replay, seat) WHERE n.tick = 3 AND type = 'log'"))
        .hasToString("[{\"name\":\"us\",\"text\":\"it's 3\"}]");
    assertThat(
            query(
                results,
                "SELECT count(DISTINCT version) AS versions, sum(s.points) > 0 AS ate, bool_and(s.points = p.points) AS own FROM seats s JOIN person p ON p.replay = s.replay AND p.tick = s.tick AND p.id = s.seat"))
        .hasToString("[{\"versions\":3,\"ate\":true,\"own\":true}]");
  }

  @Test
  void aSeriesEndsAtTheSeatsPoints() {
    assertThat(
            query(
                results,
                "SELECT count(*) AS n FROM seats s WHERE points IN (SELECT value FROM series r WHERE r.replay = s.replay AND r.tick = s.tick AND r.id = s.seat)"))
        .hasToString("[{\"n\":24}]");
  }

  @Test
  void errorsGiveTheirCauseAndListsStayLists() {
    Run.of("query %s %s", results, "FROM seats WHERE name = 3")
        .isRefused("Could not convert string");
    Run.of("query %s %s", results, "FROM people").isRefused("people", "the tables are", "person");
    assertThat(query(results, "SELECT [1, 2] AS l, {'a': ['x']} AS s"))
        .hasToString("[{\"l\":[1,2],\"s\":{\"a\":[\"x\"]}}]");
  }

  @ParameterizedTest
  @Tag("slow")
  @ValueSource(
      strings = {
        "FROM goose JOIN matches USING (replay) WHERE seed = 1",
        "FROM goose g JOIN matches m ON g.replay = m.replay WHERE seed = 1 OR g.tick = 5",
        "FROM goose g LEFT JOIN matches m ON g.replay = m.replay AND seed = 1",
        "FROM matches m LEFT JOIN monkey g ON g.replay = m.replay WHERE g.replay IS NULL",
        "FROM goose g FULL JOIN (FROM matches WHERE seed = 1) m USING (replay)",
        "FROM goose g, matches m WHERE seed = 1 AND g.tick = 0",
        "FROM goose WHERE replay IN (SELECT replay FROM seats WHERE name = 'us')",
        "FROM goose WHERE replay NOT IN (SELECT replay FROM monkey)",
        "FROM goose WHERE replay = (SELECT min(replay) FROM matches)",
        "FROM goose a JOIN goose b ON a.tick = b.tick WHERE a.replay = (SELECT min(replay) FROM matches)",
        "FROM goose JOIN matches USING (replay) WHERE seed = 99",
        "FROM matches m WHERE seed = 1 AND EXISTS (FROM goose g WHERE g.replay <> m.replay)"
      })
  void readingOnlySomeReplaysChangesNoAnswer(String from) throws IOException {
    String sql = "SELECT count(*) AS n " + from;
    Path fresh = FrozenFiles.copy(results, folder);
    // Two statements are not looked into, so they get whole tables.
    assertThat(query(fresh, sql))
        .isEqualTo(query(results, "CREATE TABLE t AS " + sql + "; FROM t"));
  }

  @Test
  void aQueryReadsNoReplayThatItDoesNotSelect() throws IOException {
    Path jar = FrozenFiles.RELEASE_1.resolve("coins.jar");
    for (int seed = 1; seed <= 2; seed++) {
      Run.of(
              "run coins --game-path %s --thin -p random -s %s -o %s",
              jar, seed, folder.resolve(seed + ".replay.zst"))
          .succeeded();
    }
    // Without its game, every thin replay that is read brings a warning.
    assertThat(
            Run.of("query %s %s", folder, "FROM actions JOIN matches USING (replay) WHERE seed = 2")
                .err())
        .contains("2.replay.zst")
        .doesNotContain("1.replay.zst");
    assertThat(
            Run.of(
                    "query %s %s --game-path %s --format json",
                    folder, "SELECT DISTINCT replay FROM actions", jar)
                .json())
        .hasSize(2);
  }

  @Test
  void tablesFollowReplaysThatAreReplacedOrRemoved() throws IOException {
    String sql = "SELECT max(tick) AS last FROM person";
    Run.of("run lunch -p idle -T 5 -o %s", folder.resolve("a.replay.zst")).succeeded();
    Run.of("run lunch -p idle -T 6 -o %s", folder.resolve("b.replay.zst")).succeeded();
    assertThat(query(folder, sql)).hasToString("[{\"last\":6}]");
    Run.of("run lunch -p idle -T 9 -o %s", folder.resolve("a.replay.zst")).succeeded();
    assertThat(query(folder, sql)).hasToString("[{\"last\":9}]");
    Files.delete(folder.resolve("a.replay.zst"));
    assertThat(query(folder, sql)).hasToString("[{\"last\":6}]");
  }

  @Tag("slow")
  @Test
  void thePromptGoesOnAfterAMistake() {
    InputStream keyboard = System.in;
    System.setIn(
        new ByteArrayInputStream(
            "\uFEFFFROM nothing;\r\nCREATE VIEW v AS\r\n FROM goose; -- all\r\nSELECT ';' AS a, count(DISTINCT replay) AS n FROM v;\r\nexit\r\nSELECT 99;"
                .getBytes(UTF_8)));
    try {
      Run run = Run.of("query %s --format csv", results);
      assertThat(run.err()).contains("Tables: matches", "nothing does not exist");
      assertThat(run.out()).endsWith("a,n\n;,12\n");
      assertThat(run.status()).isEqualTo(Status.BAD_INPUT);
    } finally {
      System.setIn(keyboard);
    }
  }

  @Test
  void exportedTablesHoldWhatQueriesSee() throws IOException {
    Run.of("export %s --format parquet --tables goose,notes -o %s", results, folder).succeeded();
    assertThat(FrozenFiles.namesIn(folder)).containsExactly("goose.parquet", "notes.parquet");
    assertThat(query(results, "FROM '" + folder.resolve("goose.parquet") + "' ORDER BY ALL"))
        .isNotEmpty()
        .isEqualTo(query(results, "FROM goose ORDER BY ALL"));
    Run.of("export %s --format csv --tables geese -o %s", results, folder)
        .isRefused("no table geese");
  }
}
