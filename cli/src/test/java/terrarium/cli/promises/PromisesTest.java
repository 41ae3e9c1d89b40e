package terrarium.cli.promises;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Holds today's product to each release's baseline. CONTRIBUTING.md says how one is written. */
class PromisesTest {
  private final Promises today = new Promises();

  @TempDir Path folder;

  @Test
  void theSupportedClassesOnlyGrow() throws Exception {
    JavaPromises.describe(today);
    assertKept("java.txt");
  }

  @Test
  void commandsAndFlagsOnlyGrow() throws Exception {
    CommandPromises.describe(today);
    assertKept("commands.txt");
  }

  @Test
  void gamesKeepTheirDefaultsPlayersAndRecordedFields() throws Exception {
    GamePromises.describe(today);
    assertKept("games.txt");
  }

  @Test
  void jsonKeysOnlyGrow() throws Exception {
    JsonPromises.describe(today, folder);
    assertKept("json.txt");
  }

  @Test
  void tablesKeepTheirColumns() throws Exception {
    TablePromises.describe(today, folder);
    assertKept("tables.txt");
  }

  @Test
  void tournamentFilesKeepTheirMeaning() throws Exception {
    TournamentPromises.describe(today, folder);
    assertKept("tournaments.txt");
  }

  @Test
  void thePlayerProtocolOnlyGrows() throws Exception {
    ProtocolPromises.describe(today, folder);
    assertKept("protocol.txt");
  }

  @Test
  void routesAndTheirAnswersOnlyGrow() throws Exception {
    RoutePromises.describe(today, folder);
    ClassPromises.describe(today, folder.resolve("class"));
    assertKept("routes.txt");
  }

  private void assertKept(String name) throws IOException {
    String newRelease = System.getenv("TERRARIUM_NEW_RELEASE");
    if (newRelease != null) {
      Path file = FrozenFiles.ROOT.resolve("release-" + newRelease + "/promises/" + name);
      if (!Files.exists(file)) {
        Files.createDirectories(file.getParent());
        Files.writeString(file, String.join("\n", today.lines()) + "\n");
      }
    }
    List<Path> baselines = baselinesNamed(name);
    assertThat(baselines).as("the baselines named " + name).isNotEmpty();
    for (Path baseline : baselines) {
      List<String> promised = new ArrayList<>(Files.readAllLines(baseline));
      Path corrected = baseline.getParent().resolveSibling("corrected.txt");
      promised.removeAll(Files.exists(corrected) ? Files.readAllLines(corrected) : List.of());
      List<String> breaches = today.breaches(promised);
      assertThat(breaches)
          .withFailMessage(
              "Promises of %s are broken:%n  %s%nRestore them, and add what is new beside them.",
              baseline, String.join("\n  ", breaches))
          .isEmpty();
    }
  }

  private static List<Path> baselinesNamed(String name) throws IOException {
    List<Path> files = new ArrayList<>();
    try (DirectoryStream<Path> releases = Files.newDirectoryStream(FrozenFiles.ROOT, "release-*")) {
      releases.forEach(release -> files.add(release.resolve("promises").resolve(name)));
    }
    return files.stream().filter(Files::exists).sorted().toList();
  }
}
