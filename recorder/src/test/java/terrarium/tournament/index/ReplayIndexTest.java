package terrarium.tournament.index;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import terrarium.host.files.Cache;
import terrarium.replay.FileVersion;
import terrarium.replay.OutputFile;
import terrarium.replay.Replay;
import terrarium.replay.ReplayFolder;

class ReplayIndexTest {
  @TempDir Path folder;
  private final List<Path> files = new ArrayList<>();

  private Cache cache() {
    return new Cache(folder.resolve("cache"), Long.MAX_VALUE);
  }

  /** Every game and kind of ending that a release has stored, and enough to be worth an index. */
  @BeforeEach
  void copyReplaysAndIndexThem() throws Exception {
    for (Path frozen : ReplayFolder.list(Path.of("../samples/frozen"))) {
      files.add(
          OutputFile.copy(frozen, folder.resolve("matches/00/" + files.size() + Replay.SUFFIX)));
    }
    awaitSettled(files.get(files.size() - 1));
    ReplayIndex first = new ReplayIndex(cache());
    files.forEach(first::checked);
    first.save();
  }

  private static void awaitSettled(Path file) throws Exception {
    while (!FileVersion.of(file).isSettled()) {
      Thread.sleep(10);
    }
  }

  private Path indexFile() {
    File[] kept = folder.resolve("cache/index").toFile().listFiles();
    assertThat(kept).hasSize(1);
    return kept[0].toPath();
  }

  private void assertThatItAnswersAsTheFilesDo() {
    assertThat(files.stream().map(new ReplayIndex(cache())::checked))
        .isEqualTo(files.stream().map(new ReplayIndex(null)::checked).toList());
  }

  @Test
  void anIndexFromTheCacheAnswersAsTheFilesDo() {
    assertThat(IndexFile.read(indexFile(), 1000)).hasSizeGreaterThan(20);
    assertThatItAnswersAsTheFilesDo();
  }

  @Test
  void aFileThatHasNotChangedIsNotReadAgain() throws IOException {
    String name = files.get(0).getFileName().toString();
    IndexedReplay real = IndexFile.read(indexFile(), 1000).get(name).replay;
    IndexedReplay planted =
        new IndexedReplay(
            real.version(),
            real.conditions(),
            -42,
            real.seats(),
            real.outcome(),
            real.lastTick(),
            null);
    IndexFile.write(indexFile(), Map.of(name, new FolderIndex.Entry(planted, true)));
    assertThat(new ReplayIndex(cache()).checked(files.get(0)).seed()).isEqualTo(-42);
  }

  @Test
  void damageIsFoundThoughTheFileKeepsItsSizeAndDate() throws Exception {
    Path file = files.get(0);
    ReplayIndex open = new ReplayIndex(cache());
    assertThat(open.checked(file).damage()).isNull();
    FileTime date = Files.getLastModifiedTime(file);
    byte[] bytes = Files.readAllBytes(file);
    bytes[bytes.length / 2] ^= 1;
    Files.setLastModifiedTime(Files.write(file, bytes), date);
    awaitSettled(file);

    for (ReplayIndex index : List.of(open, new ReplayIndex(cache()))) {
      // A list does not look at the ticks, and what it learns must not pass for a check.
      assertThat(index.overview(file).damage()).isNull();
      assertThat(index.checked(file).damage()).contains("missing");
    }
  }

  @Test
  void aDamagedIndexIsMadeAgain() throws IOException {
    byte[] whole = Files.readAllBytes(indexFile());
    byte[] flipped = whole.clone();
    flipped[whole.length / 2] ^= 1;
    for (byte[] damaged : List.of(flipped, Arrays.copyOf(whole, whole.length / 2), new byte[0])) {
      Files.write(indexFile(), damaged);
      assertThatItAnswersAsTheFilesDo();
    }
    ReplayIndex index = new ReplayIndex(cache());
    files.forEach(index::checked);
    index.save();
    assertThat(IndexFile.read(indexFile(), 1000)).hasSizeGreaterThan(20);
  }
}
