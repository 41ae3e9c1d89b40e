package terrarium.host.files;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.time.Instant;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class CacheTest {
  @TempDir Path folder;

  private Path store(Cache cache, String name, int bytes, int daysAgo) throws IOException {
    Path entry = Files.createDirectories(cache.entry("git", name));
    Files.write(entry.resolve("file"), new byte[bytes]);
    return Files.setLastModifiedTime(
        entry, FileTime.from(Instant.now().minus(Duration.ofDays(daysAgo))));
  }

  @Test
  void anEntryGoesAfterThirtyDaysWithoutUse() throws IOException {
    Cache cache = new Cache(folder, 1000);
    Path recent = store(cache, "recent", 1, 29);
    Path usedAgain = store(cache, "again", 1, 31);
    cache.entry("git", "again");
    Path old = store(cache, "old", 1, 31);

    cache.entry("compiled", "new");

    assertThat(folder.resolve("git").toFile().listFiles())
        .containsOnly(recent.toFile(), usedAgain.toFile());
    assertThat(old).doesNotExist();
  }

  @Test
  void aFullCacheDropsWhatWasUsedLongestAgo() throws IOException {
    Cache cache = new Cache(folder, 1000);
    store(cache, "older", 400, 2);
    store(cache, "oldest", 400, 3);
    store(cache, "old", 400, 1);

    cache.entry("compiled", "new");

    assertThat(folder.resolve("git").toFile().list()).containsOnly("old", "older");
  }

  @Test
  void filesOfTheUsersInTheSameFolderStay() throws IOException {
    Path thesis =
        Files.createFile(Files.createDirectory(folder.resolve("papers")).resolve("thesis"));
    Files.setLastModifiedTime(thesis, FileTime.fromMillis(0));

    new Cache(folder, 0).entry("compiled", "new");

    assertThat(thesis).exists();
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void aCacheThatWasOpenToOthersIsClosed() throws IOException {
    Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("rwxr-xr-x"));

    new Cache(folder, 1000).entry("compiled", "new");

    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(folder)))
        .isEqualTo("rwx------");
  }
}
