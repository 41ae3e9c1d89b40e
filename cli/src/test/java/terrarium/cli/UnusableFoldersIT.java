package terrarium.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A machine whose temporary or cache folder cannot be written. */
@Tag("slow")
class UnusableFoldersIT {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          java.io.tmpdir  | run lunch -T 2
          java.io.tmpdir  | verify %s
          java.io.tmpdir  | query %s
          java.io.tmpdir  | tournament t.yaml -o results
          java.io.tmpdir  | class init course --game lunch
          java.io.tmpdir  | run lunch -T 2 -p player.zip
          terrarium.cache | query %s FROM/**/person
          """)
  void aCommandSaysWhichAndExitsWithThree(String property, String command) throws Exception {
    Files.writeString(
        folder.resolve("t.yaml"), "{game: ants, players: [random, forager], seeds: 1}");
    try (FileSystem zip =
        FileSystems.newFileSystem(folder.resolve("player.zip"), Map.of("create", "true"))) {
      Files.copy(Players.java(folder, "", ""), zip.getPath("Subject.java"));
    }
    List<String> words =
        Run.jar(List.of(), command, FrozenFiles.ROOT.resolve("lunch.replay.zst").toAbsolutePath());
    words.add(words.indexOf("-jar"), "-D" + property + "=" + folder.resolve("t.yaml/below"));
    Run run = Run.ofProgram(folder, words);
    assertThat(run.err())
        .contains("cannot write", "JAVA_OPTS=-D" + property)
        .doesNotContain("\tat ");
    assertThat(run.status()).isEqualTo(Status.CANNOT_WRITE);
  }
}
