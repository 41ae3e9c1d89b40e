package terrarium.replay;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OutputFileTest {
  @TempDir Path folder;

  @Test
  void aFreeNameNeverOverwrites() throws IOException {
    Path taken = Files.writeString(folder.resolve("a.replay.zst"), "old");
    try (OutputFile file = new OutputFile(taken)) {
      assertThat(file.commitUnderFreeName()).hasFileName("a-2.replay.zst");
    }
    assertThat(taken).hasContent("old");
  }

  @Test
  void aFileThatIsNotCommittedLeavesNothingAndIsNeverListed() throws IOException {
    try (OutputFile file = new OutputFile(folder.resolve("a.replay.zst"))) {
      assertThat(file.temporary()).exists();
      assertThat(ReplayFolder.list(folder)).isEmpty();
    }
    assertThat(folder).isEmptyDirectory();
  }
}
