package terrarium.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import terrarium.analysis.pictures.Pictures;
import terrarium.analysis.pictures.ScanCache;
import terrarium.export.Json;
import terrarium.game.Games;
import terrarium.host.files.Cache;
import terrarium.progress.Progress;
import terrarium.replay.ReplayFolder;
import terrarium.tournament.run.TournamentFolder;
import terrarium.tournament.run.TournamentReader;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** The numbers behind the pictures, as a site holds them, against other commands' answers. */
@Tag("slow")
class PicturesTest {
  private static final String TOURNAMENT =
      """
      game: lunch
      seeds: 1..3
      params: {time: 200, family: 2, geese: 10, monkeys: %s}
      lineups: {sample: 4}
      players: {east: ./Subject.java, cautious: cautious, random: random, idle: idle}
      """;

  @TempDir static Path root;
  private static Path cup;
  private static Path site;
  @TempDir Path folder;

  @BeforeAll
  static void play() throws IOException {
    Players.java(root, "if (at(view, 7) || at(view, 9)) throw new Error(\"eastsTrace\");", "");
    cup = tournament(root.resolve("cup"), TOURNAMENT.formatted("[5, 30]"), "");
    site = export(cup, "");
  }

  private static Path tournament(Path results, String text, String options) throws IOException {
    Path file = Files.writeString(root.resolve("t.yaml"), text);
    Run.of("tournament %s -j 1 -o %s" + options, file, results).succeeded();
    return results;
  }

  private static Path export(Path results, String options) throws IOException {
    Path target = Files.createTempDirectory(root, "site");
    Run.of("export %s --format html -o %s" + options, results, target).succeeded();
    return target;
  }

  private static JsonNode answer(Path site, String name) {
    return JsonMapper.shared().readTree(site.resolve("api/tournament/picture-" + name));
  }

  private static List<JsonNode> where(JsonNode list, String key, String value) {
    return list.valueStream().filter(each -> each.get(key).asString().equals(value)).toList();
  }

  /** For everyone if the player is empty. */
  private static JsonNode map(Path site, String layer, String player) {
    int number = answer(site, "maps").get("layers").findValuesAsString("name").indexOf(layer);
    return answer(
        site,
        "map-"
            + number
            + where(answer(site, "overview").get("players"), "name", player).stream()
                .map(found -> "-" + found.get("number"))
                .collect(Collectors.joining()));
  }

  private static Map<String, Long> counts(JsonNode bins, String... keys) {
    return bins.valueStream()
        .collect(
            Collectors.toMap(
                bin -> Stream.of(keys).map(key -> bin.get(key).asLong()).toList().toString(),
                bin -> bin.get("count").asLong()));
  }

  private static long total(JsonNode bins) {
    return bins.valueStream().mapToLong(bin -> bin.get("count").asLong()).sum();
  }

  private static JsonNode query(Path results, String sql) {
    return Run.of("query %s %s --format json", results, sql).json();
  }

  @Test
  void aPointIsTheMeanOfThePlayersMatchesAtThatValue() {
    JsonNode curves = answer(site, "scores");
    assertThat(curves.findValuesAsString("parameter")).containsExactly("monkeys");
    JsonNode settings = Run.of("standings %s --json", cup).json().get("settings");
    assertThat(curves.get(0).get("points")).hasSize(8);
    for (JsonNode point : curves.get(0).get("points")) {
      JsonNode setting = settings.get(point.get("value").asString().equals("5") ? 0 : 1);
      JsonNode row = where(setting.get("players"), "name", point.get("player").asString()).get(0);
      for (String key : List.of("games", "mean", "low", "high")) {
        assertThat(point.get(key).asDouble()).isCloseTo(row.get(key).asDouble(), within(1e-9));
      }
    }
  }

  @Test
  void leadsAreThePairsOfTheStandings() {
    JsonNode pairs = Run.of("standings %s --json", cup).json().get("pairs");
    for (String key : List.of("first", "second", "difference", "low", "high", "significant")) {
      assertThat(answer(site, "pairs").get("leads").findValues(key))
          .hasSize(6)
          .isEqualTo(pairs.findValues(key));
    }
  }

  @Test
  void faultsAreCountedAndLeadToTheFirst() {
    JsonNode bars = answer(site, "faults").get("bars");
    int matches =
        where(answer(site, "overview").get("players"), "name", "east")
            .get(0)
            .get("matches")
            .asInt();
    assertThat(bars.findValuesAsString("player")).containsExactly("east");
    assertThat(bars.get(0).get("cause").asString()).isEqualTo("exception");
    assertThat(bars.get(0).get("count").asInt()).isEqualTo(2 * matches);
    int tick =
        query(cup, "SELECT min(tick) AS t FROM events WHERE kind = 'fault'")
            .get(0)
            .get("t")
            .asInt();
    assertThat(bars.get(0).get("examples"))
        .hasSize(matches)
        .allMatch(example -> example.get(1).asInt() == 2 && example.get(2).asInt() == tick);
  }

  @Test
  void theWorstMatchesAreThePlayersOwnAndFallShortInOrder() {
    List<JsonNode> rows = where(answer(site, "worst"), "player", "cautious");
    assertThat(rows)
        .isNotEmpty()
        .allMatch(row -> row.at("/match/seats").toString().contains("cautious"))
        .allMatch(row -> row.get("score").asInt() == row.at("/match/scores/0").asInt());
    assertThat(
            rows.stream()
                .map(row -> row.get("score").asDouble() - row.get("predicted").asDouble())
                .toList())
        .isSorted()
        .allMatch(gap -> gap < 0);
  }

  @Test
  void mapsAndHistogramsAgreeWithSql() {
    JsonNode grid = answer(site, "maps").get("grid");
    String cell =
        "floor(p.x / %1$s) AS \"column\", floor(p.y / %1$s) AS \"row\", count(*) AS count"
            .formatted(grid.get("cellSize"));
    String own = " JOIN seats s ON s.replay = p.replay AND s.seat = p.id AND s.name = 'random'";
    String thefts =
        " FROM events e JOIN person p ON (p.replay, p.tick, p.id) = (e.replay, e.tick, e.person)"
            + own
            + " WHERE e.kind = 'monkey_theft' GROUP BY ALL";
    JsonNode theft = map(site, "monkey_theft", "random");
    assertThat(counts(theft.get("cells"), "column", "row"))
        .isNotEmpty()
        .isEqualTo(counts(query(cup, "SELECT " + cell + thefts), "column", "row"));
    String period =
        "SELECT (e.tick - 1) // %s AS period, count(*) AS count".formatted(grid.get("period"));
    assertThat(counts(theft.get("periods"), "period"))
        .isEqualTo(counts(query(cup, period + thefts), "period"));
    String stays = "SELECT " + cell + " FROM person p" + own + " WHERE p.tick > 0 GROUP BY ALL";
    assertThat(counts(map(site, "person", "random").get("cells"), "column", "row"))
        .isEqualTo(counts(query(cup, stays), "column", "row"));
  }

  @Test
  void thinFilesGiveTheSameMaps() throws IOException {
    Path thin = tournament(folder, TOURNAMENT.formatted("[5, 30]"), " --thin");
    Pictures pictures =
        new Pictures(
            TournamentReader.of(thin, new Progress()).kept(),
            match -> Optional.of("any"),
            new ScanCache(
                thin,
                new TournamentFolder(thin)::replayOf,
                new Cache(root.resolve("cache"), Long.MAX_VALUE),
                new Progress()),
            Games.installed());
    for (String name : pictures.names()) {
      if (name.startsWith("map") || name.equals("faults")) {
        assertThat(JsonMapper.shared().readTree(Json.text(pictures.answer(name).orElseThrow())))
            .as(name)
            .isEqualTo(answer(site, name));
      }
    }
  }

  @Test
  void aHandOutHasTheWholeTournamentsScoresAndLeadsOnlyToItsOwnReplays() throws IOException {
    Path handOut = export(cup, " --for idle");
    assertThat(answer(handOut, "scores")).isEqualTo(answer(site, "scores"));
    assertThat(answer(handOut, "pairs")).isEqualTo(answer(site, "pairs"));
    assertThat(map(handOut, "person", "idle")).isEqualTo(map(site, "person", "idle"));
    assertThat(
            where(answer(handOut, "worst"), "player", "idle").stream()
                .map(row -> row.at("/match/number")))
        .isEqualTo(
            where(answer(site, "worst"), "player", "idle").stream()
                .map(row -> row.at("/match/number"))
                .toList());

    JsonNode matches = answer(handOut, "matches");
    assertThat(matches).hasSameSizeAs(ReplayFolder.list(handOut)).hasSizeLessThan(24);
    try (Stream<Path> files = Files.list(handOut.resolve("api/tournament"))) {
      for (Path file : files.toList()) {
        assertThat(Files.readString(file)).doesNotContain("eastsTrace", root.toString());
        JsonNode json = JsonMapper.shared().readTree(file);
        assertThat(json.findValuesAsString("replay"))
            .allMatch(name -> Files.exists(handOut.resolve("replays").resolve(name)));
        assertThat(
                json.findValues("examples").stream()
                    .flatMap(JsonNode::valueStream)
                    .map(example -> example.get(0)))
            .isSubsetOf(matches.findValues("number"));
      }
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "ant | ants | {rounds: 30}",
        "cell | slather | {max-turns: 30}",
        "plant | garden | {}",
        "agent | agentworld | {}"
      })
  void everyGameTellsWhoseItsEntitiesAre(String kind, String game, String params)
      throws IOException {
    String text =
        "{game: %s, players: {a: random, b: random}, params: %s, seeds: 1}".formatted(game, params);
    Path other = export(tournament(folder, text, ""), "");
    List<Long> own =
        answer(other, "overview").get("players").findValuesAsString("name").stream()
            .map(player -> total(map(other, kind, player).get("cells")))
            .toList();
    assertThat(own).hasSize(2).allMatch(ticks -> ticks > 0);
    assertThat(own.get(0) + own.get(1)).isEqualTo(total(map(other, kind, "").get("cells")));
  }
}
