package terrarium.analysis.sql;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class FullDiskTest {
  @Tag("slow")
  @Test
  @EnabledOnOs(OS.LINUX)
  void aParquetExportNamesItsFileAndTheCause(@TempDir Path folder) throws IOException {
    Path full = Files.createSymbolicLink(folder.resolve("a.partial"), Path.of("/dev/full"));
    try (Database database = new Database()) {
      assertThatThrownBy(() -> database.copyToParquet("SELECT 1", full, Path.of("a.parquet")))
          .isInstanceOf(FileSystemException.class)
          .hasMessage("a.parquet: No space left on device");
    }
  }
}
