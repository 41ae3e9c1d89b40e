package terrarium.classroom.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ClassDatabaseTest {
  private static final int EXTRA = 3;

  @Test
  void aCommitIsSyncedAfterItsJournalGoes(@TempDir Path folder) {
    try (ClassDatabase database = new ClassDatabase(folder.resolve("class.db"))) {
      assertThat(database.number("PRAGMA synchronous")).isEqualTo(EXTRA);
    }
  }
}
