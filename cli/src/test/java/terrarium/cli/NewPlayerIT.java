package terrarium.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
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
  void theJavaProjectBuildsAndPassesItsTestsOnItsOwn() throws Exception {
    Run.need("mvn");
    Run.ofJar(folder, "new-player lunch bot").succeeded();
    try (Stream<Path> files = Files.walk(folder.resolve("bot"))) {
      assertThat(files.mapToLong(file -> file.toFile().length()).sum()).isLessThan(16_000_000);
    }
    try (ZipFile sources = new ZipFile(folder.resolve("bot/lib/terrarium-sources.jar").toFile());
        ZipFile javadoc = new ZipFile(folder.resolve("bot/lib/terrarium-javadoc.jar").toFile())) {
      assertThat(sources.getEntry("terrarium/games/lunch/LunchView.java")).isNotNull();
      assertThat(javadoc.getEntry("terrarium/player/Seat.html")).isNotNull();
    }
    assertThat(shell("cd bot && mvn --batch-mode test").out())
        .contains("Tests run: 2, Failures: 0, Errors: 0");
    Run.of("new-player lunch %s", folder.resolve("bot")).isRefused("not an empty folder");
  }
}
