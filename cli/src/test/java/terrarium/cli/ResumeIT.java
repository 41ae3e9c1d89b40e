package terrarium.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import terrarium.game.Sha256;
import terrarium.replay.ReplayFolder;

@Timeout(180)
@Tag("slow")
class ResumeIT {
  @TempDir Path folder;

  private Map<Path, String> filesOf(String name) throws IOException {
    try (Stream<Path> files = Files.walk(folder.resolve(name))) {
      return files
          .filter(Files::isRegularFile)
          .collect(Collectors.toMap(folder.resolve(name)::relativize, Sha256::of));
    }
  }

  @Test
  void killedAndResumedOrInShardsItEndsWithTheSameFiles() throws Exception {
    Files.writeString(
        folder.resolve("t.yaml"), TournamentTest.EIGHT.replace("250", "1500") + "seeds: 1");
    String standings = Run.ofJar(folder, "tournament t.yaml -o whole").succeeded().out();

    Process run =
        new ProcessBuilder(Run.jar(List.of(), "tournament t.yaml -o killed"))
            .directory(folder.toFile())
            .start();
    while (countReplays(folder.resolve("killed")) < 3) {
      Thread.sleep(5);
    }
    Stream.concat(Stream.of(run.toHandle()), run.descendants().toList().stream())
        .toList()
        .forEach(ProcessHandle::destroyForcibly);
    run.waitFor();
    assertThat(Run.of("standings %s", folder.resolve("killed")).out()).contains("missing");
    assertThat(Run.ofJar(folder, "tournament t.yaml -o killed").out()).isEqualTo(standings);

    Run.ofJar(folder, "tournament t.yaml -o merged --shard 1/2").succeeded();
    Run.ofJar(folder, "tournament t.yaml -o second --shard 2/2").succeeded();
    Run.ofProgram(folder, List.of("cp", "-R", "second/.", "merged")).succeeded();
    assertThat(filesOf("whole"))
        .hasSize(71)
        .isEqualTo(filesOf("killed"))
        .isEqualTo(filesOf("merged"));
  }

  private static int countReplays(Path results) {
    return Files.exists(results) ? ReplayFolder.list(results).size() : 0;
  }
}
