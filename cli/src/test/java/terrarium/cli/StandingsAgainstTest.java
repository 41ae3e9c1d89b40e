package terrarium.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StandingsAgainstTest {
  private static final Path FROZEN = Path.of("../samples/frozen");

  @TempDir Path folder;

  private Path week(String name, String statements, String players) throws IOException {
    Players.java(Files.createDirectories(folder.resolve("bot")), statements, "");
    Path file =
        Files.writeString(
            folder.resolve("t.yaml"),
            "{game: lunch, seeds: 1, params: {time: 2, family: 2}, players: {%s}}"
                .formatted(players));
    Run.of("tournament %s -j 1 -o %s", file, folder.resolve(name)).succeeded();
    return folder.resolve(name);
  }

  private static List<String> rows(Path now, Path before) {
    return Run.of("standings %s --against %s --json", now, before)
        .json()
        .at("/against/players")
        .valueStream()
        .map(
            row ->
                Stream.of("name", "code", "settings", "company")
                    .map(key -> row.get(key).asString())
                    .collect(joining(" ")))
        .sorted()
        .toList();
  }

  @Test
  @Tag("slow")
  void itSaysWhoseCodeSettingsAndCompanyChanged() throws IOException {
    Path first = week("first", "", "ann: ./bot, bob: {player: idle, settings: {x: 1}}");
    Path second =
        week("second", "seat.log(\"new\");", "bob: {player: idle, settings: {x: 1}}, ann: ./bot");
    Path third =
        week(
            "third",
            "seat.log(\"new\");",
            "ann: ./bot, bob: {player: idle, settings: {x: 2}}, cy: idle");
    assertThat(rows(second, first))
        .containsExactly("ann changed same same", "bob same same changed");
    assertThat(rows(third, second))
        .containsExactly("ann same same changed", "bob same changed changed");
    assertThat(Run.of("standings %s --against %s", third, second).succeeded().out())
        .contains("New: cy", "not all its own");

    Path shared = folder.resolve("shared");
    Run.of("share %s -o %s", first, shared).succeeded();
    assertThat(rows(shared, shared))
        .containsExactly("ann unknown unknown unknown", "bob unknown unknown unknown");
    Run.of("share %s --keep ann -o %s", first, shared).succeeded();
    assertThat(rows(shared, shared))
        .containsExactly("ann same same unknown", "bob unknown unknown same");
    assertThat(Run.of("standings %s --against %s --json", second, first).json().properties())
        .containsAll(Run.of("standings %s --json", second).json().properties());
  }

  @Test
  void aFolderOfReleaseOneOrOfAnotherGameIsNotGuessedAt() {
    Path sampled = FROZEN.resolve("release-1/sampled/results");
    assertThat(Run.of("standings %s --against %s", sampled, sampled).succeeded().out())
        .contains("there are no intervals or tests", "unknown: release 1");
    Run.of("standings %s --against %s", sampled, FROZEN.resolve("release-1/round-robin/results"))
        .isRefused("tournament of slather");
  }
}
