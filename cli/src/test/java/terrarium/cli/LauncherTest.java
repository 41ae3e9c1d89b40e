package terrarium.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LauncherTest {
  /** A Maven that fails at once shows whether a build was begun. */
  @ParameterizedTest
  @CsvSource({
    "bot/pom.xml, false",
    "bot/src/main/java/MyPlayer.java, false",
    "engine/src/main/java/A.java, true",
    "viewer-server/pom.xml, true",
    "web/package.json, true"
  })
  void onlyAChangeToTerrariumItselfBuildsItAgain(String file, boolean builds, @TempDir Path folder)
      throws Exception {
    Run.need("sh");
    Run.need("npm");
    HandIns.folder(
        folder, "target/launcher/terrarium.jar", "", "mvn", "#!/bin/sh\nexit 1", file, "");
    Files.copy(Path.of("../terrarium"), folder.resolve("terrarium"));
    Files.setLastModifiedTime(
        folder.resolve("target/launcher/terrarium.jar"), FileTime.fromMillis(0));
    String said =
        Run.ofProgram(folder, List.of("sh", "-c", "chmod +x mvn; PATH=$PWD:$PATH sh terrarium"))
            .err();
    assertThat(said.contains("Building Terrarium")).as(said).isEqualTo(builds);
  }
}
