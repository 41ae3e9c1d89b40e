package terrarium.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class ExperimentsTest {
  /** Waits for longer the further its setting is from 6.5, and then eats. */
  private static final String EATER =
      """
      if (view.tick() == seat.setting("crash", -1)) throw new IllegalStateException("planted");
      if (view.tick() < 90 * Math.abs(seat.setting("k", 2.0) - 6.5) || view.bag().timer() > 0) return LunchAction.WAIT;
      if (view.bag().held() != null) return LunchAction.EAT;
      for (Item item : Item.values()) if (view.bag().has(item)) return LunchAction.takeOut(item);
      """;

  @TempDir Path folder;

  private Path eater() throws IOException {
    return Players.java(Files.createDirectories(folder.resolve("bot")), EATER, "");
  }

  private Path out() {
    return folder.resolve("out");
  }

  @Tag("slow")
  @Test
  void aWorsePlayerFailsTheCommandAndItsWorstPairIsKept() {
    Run run = Run.of("compare lunch cautious idle -T 300 -m 0..9 -g 0,1 -j 1 --json -o %s", out());
    assertThat(run.status()).isEqualTo(Status.CHECK_FAILED);
    JsonNode result = new JsonMapper().readTree(run.out());
    assertThat(result.get("verdict").asString()).isEqualTo("worse");
    assertThat(result.get("high").asDouble()).isNegative();
    assertThat(result.get("matches").asInt()).isBetween(20, 30);
    assertThat(result.get("gained").isNull()).isTrue();
    JsonNode older = Run.of("info %s --json", result.at("/lost/old").asString()).json();
    JsonNode newer = Run.of("info %s --json", result.at("/lost/new").asString()).json();
    assertThat(newer.get("parameters")).isEqualTo(older.get("parameters"));
    assertThat(newer.get("seed")).isEqualTo(older.get("seed"));
    assertThat(newer.at("/scores/0").asDouble() - older.at("/scores/0").asDouble())
        .isEqualTo(result.at("/lost/difference").asDouble());
  }

  @Test
  @Tag("slow")
  void aRunResumesAndItsAnswerIsTheSameOnAnyNumberOfCores() throws IOException {
    String command = "compare lunch random cautious -T 300 --with idle,random --json -o %s";
    assertThat(Run.of(command + " -j 1 --matches 6", out()).json().get("verdict").asString())
        .isEqualTo("undecided");
    Map<String, Long> before = new HashMap<>();
    FrozenFiles.namesIn(out().resolve("matches"))
        .forEach(
            name -> before.put(name, out().resolve("matches/" + name).toFile().lastModified()));
    JsonNode resumed = Run.of(command + " -j 1", out()).json();
    assertThat(before)
        .hasSize(6)
        .allSatisfy(
            (name, time) ->
                assertThat(out().resolve("matches/" + name).toFile().lastModified())
                    .isEqualTo(time));
    JsonNode fresh = Run.of(command + " -j 3", folder.resolve("other")).json();
    assertThat(resumed.get("verdict").asString()).isEqualTo("better");
    Stream.of("difference", "low", "high", "matches")
        .forEach(key -> assertThat(fresh.get(key)).isEqualTo(resumed.get(key)));
    assertThat(FrozenFiles.namesIn(folder)).noneMatch(name -> name.endsWith(".partial"));
  }

  @Test
  @Tag("slow")
  void aNewFaultIsReportedThoughTheScoreIsTheSame() throws IOException {
    Run run =
        Run.of("compare lunch %s %s --set new.crash=3 -T 30 -j 1 -o %s", eater(), eater(), out())
            .succeeded();
    assertThat(run.out())
        .startsWith("Same:")
        .contains("New fault: exception, in 30 pairs", "planted", "--tick 3");
    assertThat(
            Run.of(
                    "compare lunch %s %s --set new.crash=3 --set old.crash=4 -T 30 -j 1 --json -o %s",
                    eater(), eater(), out())
                .json()
                .get("newFaults"))
        .isEmpty();
  }

  @ParameterizedTest
  @Tag("slow")
  @ValueSource(
      strings = {
        "ants random champion --rounds 3000",
        "slather random champion --max-turns 700",
        "agentworld random grazer",
        "agentworld random grazer --with random",
        "garden random champion -T 100 --cpu-seconds 1",
        "coins random champion --game-path ../samples/frozen/release-1/coins.jar"
      })
  void everyKindOfGameFindsItsBetterPlayer(String words) {
    assertThat(Run.of("compare " + words + " --json -o %s", out()).json().get("verdict").asString())
        .isEqualTo("better");
  }

  @Test
  @Tag("slow")
  void tuneFindsThePlantedValueOrSaysThatNothingHelps() throws IOException {
    String command = "tune lunch -p me=%s -T 600 -m 0..3 -g 0 -j 1 -o %s ";
    JsonNode result =
        Run.of(command + "--range me.k=1.0..9.0 --matches 200 --json", eater(), out()).json();
    assertThat(result.at("/best/k").asDouble()).isBetween(5.7, 7.3);
    assertThat(result.get("low").asDouble()).isPositive();
    assertThat(result.get("matches").asInt()).isLessThanOrEqualTo(200);
    Run useless = Run.of(command + "--range me.kk=1..3 --matches 40", eater(), out()).succeeded();
    assertThat(useless.out())
        .contains("Nothing that was tried beats the defaults", "<- chosen")
        .doesNotContain("--set");
    assertThat(useless.err()).contains("me.kk has not been read so far", "me.kk was never read");
  }

  @Test
  @Tag("slow")
  void aPlayerThatNeverStartsIsWorseThanOneThatScoresNothing() throws IOException {
    Path broken =
        Files.writeString(
            folder.resolve("Broken.java"),
            """
        import terrarium.games.lunch.*;
        public class Broken implements LunchPlayer {
          static int hide = Integer.parseInt("abc");
          public LunchAction act(LunchView view) { return null; }
        }
        """);
    Run run = Run.of("compare lunch idle %s -T 5 -j 1 -o %s", broken, out());
    assertThat(run.out()).contains("Worse: ", "fails to start in every match", "after 20 matches");
    assertThat(run.status()).isEqualTo(1);
    assertThat(
            Run.of("compare lunch %s cautious -T 200 -m 0 -g 0 -j 1 -o %s", broken, out())
                .succeeded()
                .out())
        .contains(
            "better in 10 of the 10 pairs, and worse in 0",
            "The old player had a fault in 10 of them",
            "NumberFormatException");
  }

  @Test
  void mistakesAreRefusedBeforeAnyMatch() {
    Run.of("compare garden random champion --with random").isRefused("one seat");
    Run.of("compare lunch idle nobody").isRefused("there is no player 'nobody'");
    Run.of("compare lunch idle random --set ann.k=1").isRefused("choose from new, old");
    Run.of("compare lunch idle random -m 1,x").isRefused("--monkeys must be");
    Run.of("compare lunch idle random -o %s", FrozenFiles.ROOT.resolve("tournament"))
        .isRefused("holds a tournament");
    Run.of("tune lunch -p me=idle --range you.k=1..2").isRefused("--range names you");
    Run.of("tune lunch -p me=idle --range me.k=1...9").isRefused("must be like 1..9");
    Run.of("tune lunch -p me=idle --range me.k=5").isRefused("must be like 1..9");
  }
}
