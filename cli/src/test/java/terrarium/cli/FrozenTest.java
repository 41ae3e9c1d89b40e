package terrarium.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static terrarium.cli.FrozenFiles.RELEASE_1;
import static terrarium.cli.FrozenFiles.RELEASE_2;
import static terrarium.cli.FrozenFiles.RELEASE_3;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import terrarium.game.Games;
import terrarium.replay.Remark;
import terrarium.replay.Replay;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** What users stored with a release. These files are never regenerated. */
class FrozenTest {
  private static final Path FROZEN = FrozenFiles.ROOT;
  private static final Path COINS = RELEASE_1.resolve("coins.jar");

  @TempDir Path folder;

  static Stream<String> replays() throws IOException {
    return FrozenFiles.namesIn(FROZEN).stream().filter(name -> name.endsWith(Replay.SUFFIX));
  }

  static Stream<String> plans() throws IOException {
    return FrozenFiles.namesIn(FROZEN).stream().filter(name -> name.endsWith("plan.json"));
  }

  @ParameterizedTest
  @MethodSource("replays")
  void everyReplayIsReadToItsLastTick(String name) {
    Path file = FROZEN.resolve(name);
    JsonNode info = Run.of("info %s --json --game-path %s", file, COINS).json();
    assertThat(info.get("damage").isNull()).isTrue();
    Run export = Run.of("export %s --every 1000000 --game-path %s", file, COINS).succeeded();
    assertThat(export.err()).isEmpty();
    assertThat(export.out().lines())
        .last()
        .asString()
        .startsWith("{\"tick\":" + info.get("ticks") + ",");
    Run.of("logs %s", file).succeeded();
    // No re-run breaks the invariant that this one records.
    if (!file.equals(replay("violation"))) {
      Run.of("verify %s --partial --game-path %s", file, COINS).succeeded();
    }
  }

  @ParameterizedTest
  @MethodSource("plans")
  void everyPlanFindsAllItsMatches(String name) {
    JsonNode standings = Run.of("standings %s --json", FROZEN.resolve(name).getParent()).json();
    assertThat(standings.get("matches").asInt()).isPositive();
    assertThat(Stream.of("missing", "failed", "superseded").map(key -> standings.get(key).asInt()))
        .containsOnly(0);
    assertThat(standings.get("unusable")).isEmpty();
  }

  @Test
  void itsRemarksAreStillRead() {
    try (Replay replay = Replay.open(RELEASE_2.resolve("remarks.replay.zst"))) {
      assertThat(replay.header().remarks())
          .containsExactlyInAnyOrder(
              new Remark(40, "Why wait here?", "ann", "person:1"),
              new Remark(7, "Bon début", "", ""));
    }
  }

  @Test
  void itsHiddenCodeIsStillKnownToBeHidden() {
    try (Replay replay = Replay.open(RELEASE_2.resolve("hidden-code.replay.zst"))) {
      assertThat(replay.header().hiddenActions()).containsExactly(0);
    }
  }

  @Test
  void itsSecretSeedGivesTheSameMatch() {
    Path file = RELEASE_2.resolve("secret-seed.replay.zst");
    Run.of("verify %s", file).succeeded();
    JsonNode info = Run.of("info %s --json", file).json();
    assertThat(info.get("secretSeed").asBoolean()).isTrue();
    assertThat(info.get("seedText").asString()).isEqualTo("8216407395128463071");
  }

  @ParameterizedTest
  @ValueSource(strings = {"sampled", "secret-seeds"})
  void itsVersion2PlansResumeWithNoMatchToPlay(String name) throws IOException {
    assumeBuiltInsVersion(2);
    Path copy = FrozenFiles.copy(RELEASE_2.resolve(name), folder);
    List<String> files = FrozenFiles.namesIn(copy);
    Run resumed =
        Run.of("tournament %s -o %s", copy.resolve("tournament.yaml"), copy.resolve("results"));
    assertThat(resumed.succeeded().err()).contains(" 0 of ");
    assertThat(FrozenFiles.namesIn(copy)).isEqualTo(files);
  }

  @Test
  void itsTournamentIsStillWholeAndItsThinReplaysStillExpand() {
    JsonNode standings = Run.of("standings %s --json", FROZEN.resolve("tournament")).json();
    assertThat(Stream.of("matches", "missing", "superseded").map(key -> standings.get(key).asInt()))
        .containsExactly(6, 0, 0);
    Run.of("verify %s", FROZEN.resolve("tournament")).succeeded();
  }

  @Test
  void itsNotesAreStillRead() {
    assertThat(Players.notesOf(FROZEN.resolve("ants.replay.zst"), 0)).contains("1 SOURCE");
  }

  @Test
  void itsThinReplayVerifiesAndExpandsToTheSameMatch() {
    Path full = folder.resolve("full.replay.zst");
    assertThat(info("thin").get("thin").asBoolean()).isTrue();
    Run.of("export %s --format replay -o %s", replay("thin"), full).succeeded();
    Run.of("verify %s %s", replay("thin"), full).succeeded();
    Run.of("diff %s %s", replay("thin"), full).succeeded();
  }

  @Test
  void itsForkVerifiesAndKnowsWhereItLeftItsParent() {
    Run.of("verify %s", replay("fork")).succeeded();
    JsonNode parent = info("fork").get("parent");
    assertThat(parent.get("name").asString()).isEqualTo("thin.replay.zst");
    assertThat(parent.get("tick").asInt()).isEqualTo(50);
    assertThat(Run.of("diff %s %s", replay("thin"), replay("fork")).out()).contains("tick 51");
  }

  @Test
  void itsForkStillKnowsWhoseTheEarlierLogsAre() {
    Path copy = folder.resolve("copy.replay.zst");
    Run.of("share %s --keep ann -o %s", RELEASE_3.resolve("fork.replay.zst"), copy).succeeded();
    assertThat(Run.of("logs %s", copy).out()).contains("at 20").doesNotContain("at 40");
  }

  @Test
  void itsTimedOutMatchIsPlayedAgainOnlyUnderOtherLimits() throws IOException {
    assumeBuiltInsVersion(2);
    Path copy = FrozenFiles.copy(RELEASE_3.resolve("timeout"), folder);
    String command = "tournament %s -o %s --isolation shared --hang-after %s";
    Path file = copy.resolve("tournament.yaml");
    assertThat(Run.of(command, file, copy.resolve("results"), 0.5).succeeded().err())
        .contains("0 of 1 matches");
    assertThat(Run.of(command + " --dry-run", file, copy.resolve("results"), 0.1).succeeded().out())
        .contains("1 are to be played");
  }

  @Test
  void itsBrokenInvariantIsStillReported() {
    assertThat(info("violation").get("violation").asString()).contains("short-steps", "jumped");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "release-1/sampled",
        "release-1/round-robin",
        "release-2/sampled",
        "release-2/secret-seeds",
        "release-3/timeout"
      })
  void itsTournamentsVerifyAndGiveTheSameMeans(String name) {
    Path results = FROZEN.resolve(name + "/results");
    Run.of("verify %s", results).succeeded();
    JsonNode today = Run.of("standings %s --json", results).json();
    JsonNode released = read(results.resolveSibling("standings.json"));
    assertThat(today.get("matches")).isEqualTo(released.get("matches"));
    assertThat(ofPlayers(today, "name")).isEqualTo(ofPlayers(released, "name"));
    assertThat(ofPlayers(today, "mean")).isEqualTo(ofPlayers(released, "mean"));
  }

  @Test
  void itsSampledTournamentResumesElsewhereWithNoMatchToPlay() throws IOException {
    Path copy = FrozenFiles.copy(RELEASE_1.resolve("sampled"), folder);
    Path results = copy.resolve("results");
    JsonNode released = read(results.resolve("plan.json"));
    List<String> files = FrozenFiles.namesIn(results);

    Run resumed =
        Run.of("tournament %s -o %s", copy.resolve("tournament.yaml"), results).succeeded();

    JsonNode today = read(results.resolve("plan.json"));
    assertThat(today.get("lineups")).isEqualTo(released.get("lineups"));
    assertThat(ofPlayers(today, "fingerprint").subList(0, 2))
        .as("the fingerprints of the source folder and the jar")
        .isEqualTo(ofPlayers(released, "fingerprint").subList(0, 2));
    assumeBuiltInsVersion(1);
    assertThat(resumed.err()).contains("0 of 12 matches");
    assertThat(FrozenFiles.namesIn(results)).isEqualTo(files);
  }

  @Test
  void itsCompiledPlayerPlaysTheSameMatch() {
    Path played = folder.resolve("played.replay.zst");
    Run.of(
            "run lunch -T 200 -f 2 -m 3 -g 1 -s 1 -p %s -o %s",
            RELEASE_1.resolve("eater.jar"), played)
        .succeeded();
    Run.of("diff %s %s", replay("eater"), played).succeeded();
    assertThat(Players.notesOf(played, 1))
        .contains("drew")
        .isEqualTo(Players.notesOf(replay("eater"), 1));
  }

  @Test
  void itsCompiledCoursePlayerEats() {
    Path jar = RELEASE_1.resolve("sampled/players/course.jar");
    JsonNode result =
        Run.of(
                "run lunch -T 200 -f 1 -m 0 -g 0 -s 1 --json -p %s -o %s",
                jar, folder.resolve("played.replay.zst"))
            .json();
    assertThat(result.get("faults").asInt()).isZero();
    assertThat(result.get("scores").get(0).asInt()).isPositive();
  }

  @Test
  void itsCompiledGameVerifiesAndPlaysTheSameMatch() {
    Path played = folder.resolve("played.replay.zst");
    Run.of("verify %s --game-path %s", replay("coins"), COINS).succeeded();
    Run.of("run coins --ticks 40 -p champion,random -s 1 -o %s --game-path %s", played, COINS)
        .succeeded();
    Run.of("diff %s %s", replay("coins"), played).succeeded();
  }

  private static void assumeBuiltInsVersion(int version) {
    Games games = Games.installed();
    assumeTrue(
        games.builtInVersion(games.named("lunch"), "cautious") == version,
        "changed built-in players rightly play their matches again");
  }

  private static Path replay(String name) {
    return RELEASE_1.resolve(name + ".replay.zst");
  }

  private static JsonNode info(String name) {
    return Run.of("info %s --json", replay(name)).json();
  }

  private static JsonNode read(Path file) {
    return JsonMapper.shared().readTree(file);
  }

  private static List<JsonNode> ofPlayers(JsonNode json, String key) {
    return json.get("players").valueStream().map(player -> player.required(key)).toList();
  }
}
