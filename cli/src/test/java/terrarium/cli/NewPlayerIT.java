package terrarium.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import terrarium.game.Games;

@Tag("slow")
class NewPlayerIT {
  @TempDir Path folder;

  static Stream<Arguments> starters() {
    return Games.installed().all().stream()
        .flatMap(
            game ->
                Stream.of("java", "python", "scheme")
                    .filter(
                        language -> !language.equals("scheme") || game.name().equals("agentworld"))
                    .map(language -> Arguments.of(game.name(), language)));
  }

  private Run shell(String script) throws Exception {
    return Run.ofProgram(folder, List.of("sh", "-ec", script)).succeeded();
  }

  @ParameterizedTest
  @MethodSource("starters")
  void thePrintedCommandPlaysWithoutAFault(String game, String language) throws Exception {
    Run.need(Map.of("java", "sh", "python", "python3", "scheme", "guile").get(language));
    String printed =
        Run.ofJar(folder, "new-player %s %s --language %s", game, "my bot", language)
            .succeeded()
            .out()
            .strip();
    Games games = Games.installed();
    String brief =
        games.trial(games.named(game)).entrySet().stream()
            .map(entry -> " --" + entry.getKey() + "=" + entry.getValue())
            .collect(joining());
    assertThat(shell(printed.replace("--view", "--json -s 1" + brief)).json().get("faults").asInt())
        .isZero();
  }

  @Test
  void theJavaProjectIsSmallAndHasSourcesAndJavadoc() throws Exception {
    Run.ofJar(folder, "new-player lunch bot").succeeded();
    try (Stream<Path> files = Files.walk(folder.resolve("bot"))) {
      assertThat(files.mapToLong(file -> file.toFile().length()).sum()).isLessThan(16_000_000);
    }
    try (ZipFile sources = new ZipFile(folder.resolve("bot/lib/terrarium-sources.jar").toFile());
        ZipFile javadoc = new ZipFile(folder.resolve("bot/lib/terrarium-javadoc.jar").toFile())) {
      assertThat(sources.getEntry("terrarium/games/lunch/LunchView.java")).isNotNull();
      assertThat(javadoc.getEntry("terrarium/player/Seat.html")).isNotNull();
    }
    Run.of("new-player lunch %s", folder.resolve("bot")).isRefused("not an empty folder");
  }

  /** The workflow's own commands, in a fresh clone of a starter whose golden replay has changed. */
  @ParameterizedTest
  @CsvSource({"java, Tests run: 3, Failures: 0", "python, Ran 2 tests, OK"})
  void aStartersWorkflowPassesItsTestsAndShowsAChangedReplay(
      String language, String ran, String passed) throws Exception {
    Stream.of("git", "curl", language.equals("java") ? "mvn" : "python3").forEach(Run::need);
    Run.ofJar(folder, "new-player lunch bot --language %s", language).succeeded();
    String steps =
        Pattern.compile("(?m)^ +run: \\|\n((?: {10}.*\n)+)")
            .matcher(Files.readString(folder.resolve("bot/.github/workflows/test.yml")))
            .results()
            .map(step -> step.group(1))
            .collect(joining());
    Run run =
        shell(
            """
            export RUNNER_TEMP="$PWD" GITHUB_STEP_SUMMARY="$PWD/summary" TERRARIUM_JAR=file://%1$s BASE=HEAD
            (cd bot; git init -q; git add .; git -c user.name=t -c user.email=t@example.org commit -qm first)
            git clone -q bot clone; cd clone
            java -jar %1$s run lunch -T 20 -p me=. -o regression/first.replay.zst
            git config diff.terrarium.textconv "java -jar %1$s export --format text"
            git diff
            """
                    .formatted(Run.JAR)
                + steps);
    assertThat(run.out() + run.err()).contains(ran, passed, "+ticks = 20");
    assertThat(folder.resolve("summary")).content().contains("first.replay.zst: changed", "**20**");
  }
}
