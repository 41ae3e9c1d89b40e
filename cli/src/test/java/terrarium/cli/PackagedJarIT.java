package terrarium.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import terrarium.game.Games;
import terrarium.replay.ReplayFolder;
import terrarium.replay.v1.Wire;

class PackagedJarIT {
  @TempDir Path folder;

  @Test
  void theSameSeedGivesTheSameBytesInTwoJvmsAndADefaultNameNeverOverwrites() throws Exception {
    Run.ofJar(folder, "run lunch -p cautious,random -s 9").succeeded();
    Run.ofProgram(
            folder,
            Run.jar(
                List.of("-Duser.language=tr", "-XX:TieredStopAtLevel=4"),
                "run lunch -p cautious,random -s 9"))
        .succeeded();
    assertThat(folder.resolve("replays/lunch-9-2.replay.zst"))
        .hasSameBinaryContentAs(folder.resolve("replays/lunch-9.replay.zst"));
  }

  @Test
  void theZstdProgramOpensAReplay() throws Exception {
    Run.need("zstd");
    Run.ofJar(folder, "run lunch -T 600 -o a.zst").succeeded();
    Run.ofProgram(folder, List.of("zstd", "-d", "a.zst")).succeeded();
    assertThat(
            Wire.Replay.parseFrom(Files.readAllBytes(folder.resolve("a")))
                .getSummary()
                .getLastTick())
        .isEqualTo(600);
  }

  @Test
  @Tag("slow")
  void demoRecordsEveryGameAndPrintsTheViewersAddress() throws Exception {
    Process demo =
        new ProcessBuilder(Run.jar(List.of(), "demo --port 0 --no-open"))
            .directory(folder.toFile())
            .redirectError(ProcessBuilder.Redirect.DISCARD)
            .start();
    try {
      String address = demo.inputReader(UTF_8).readLine();
      assertThat(address).matches("http://127.0.0.1:\\d+/[0-9a-f]{32}/\\?replay=lunch.replay.zst");
      assertThat(
              HttpClient.newHttpClient()
                  .send(
                      HttpRequest.newBuilder(URI.create(address)).build(),
                      HttpResponse.BodyHandlers.ofString())
                  .body())
          .contains("<terrarium-app served>");
      assertThat(ReplayFolder.list(folder)).hasSameSizeAs(Games.installed().all());
    } finally {
      demo.destroyForcibly().waitFor();
    }
  }
}
