package terrarium.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import terrarium.replay.ReplayFolder;

class LeftoversTest {
  @TempDir Path folder;

  @Test
  @Tag("slow")
  void aTournamentClearsWhatKilledRunsLeftButNotWhatAnotherRunMayBeWriting() throws IOException {
    Path file =
        Files.writeString(
            folder.resolve("t.yaml"),
            "{game: ants, players: [random, forager], params: {rounds: 1}, seeds: 1}");
    Path results = folder.resolve("results");
    Run.of("tournament %s -o %s", file, results).succeeded();
    Path played = ReplayFolder.list(results).get(0);
    Files.createFile(Path.of(played + ".a.partial"));
    Files.setLastModifiedTime(
        Files.createFile(played.resolveSibling("0".repeat(20) + ".replay.zst.a.partial")),
        FileTime.fromMillis(1000));
    Files.createFile(played.resolveSibling("1".repeat(20) + ".replay.zst.a.partial"));

    Run.of("tournament %s -o %s", file, results).succeeded();
    assertThat(FrozenFiles.namesIn(results))
        .filteredOn(name -> name.endsWith(".partial"))
        .singleElement()
        .asString()
        .contains("1".repeat(20));
  }
}
