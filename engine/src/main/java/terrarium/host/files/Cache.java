package terrarium.host.files;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Where Terrarium keeps what it can always make again. An entry is a file or a folder, and is
 * dropped whole: after 30 days without use, or sooner if the cache is full.
 */
public record Cache(Path folder, long maxBytes) {
  private static final long USUAL_MAX_BYTES = 2L << 30;
  private static final Duration KEPT_UNUSED = Duration.ofDays(30);

  /** A command that is still running may be reading an entry that is this young. */
  private static final Duration IN_USE = Duration.ofHours(1);

  /** The folder may be one of the user's, so nothing else in it is ever removed. */
  private static final Pattern KINDS =
      Pattern.compile("compiled|git|index|pictures|tables-\\d+|unpacked|runtimes|classes");

  private record Entry(Path path, Instant used, long bytes) {}

  public static Cache ofThisUser() {
    Path home =
        Optional.ofNullable(System.getenv("XDG_CACHE_HOME"))
            .map(Path::of)
            .filter(Path::isAbsolute)
            .orElseGet(() -> Path.of(System.getProperty("user.home"), ".cache"));
    String folder = System.getProperty("terrarium.cache", home.resolve("terrarium").toString());
    return new Cache(Path.of(folder).toAbsolutePath().normalize(), USUAL_MAX_BYTES);
  }

  /** The place of an entry, which is marked as used. If there is none yet, room is made for it. */
  public Path entry(String kind, String name) {
    Path entry = folder.resolve(kind).resolve(name);
    try {
      PrivateFolder.ensure(folder);
      Files.createDirectories(folder.resolve(kind));
    } catch (IOException ignored) {
      // Whoever writes the entry finds out, and may be able to do without.
    }
    if (!entry.toFile().setLastModified(System.currentTimeMillis())) {
      trim();
    }
    return entry;
  }

  /** An entry that is there, which is marked as used. */
  public Optional<Path> existing(String kind, String name) {
    return Files.exists(folder.resolve(kind).resolve(name))
        ? Optional.of(entry(kind, name))
        : Optional.empty();
  }

  private void trim() {
    Instant now = Instant.now();
    long bytes = 0;
    for (Entry entry : newestFirst()) {
      bytes += entry.bytes();
      if (entry.used().isBefore(now.minus(bytes > maxBytes ? IN_USE : KEPT_UNUSED))) {
        // Under another name first, so that nobody takes half an entry for a whole one.
        File dropped = entry.path().resolveSibling("dropped-" + UUID.randomUUID()).toFile();
        entry.path().toFile().renameTo(dropped);
        PrivateFolder.delete(dropped.toPath());
      }
    }
  }

  private List<Entry> newestFirst() {
    return filesIn(folder.toFile())
        .filter(kind -> KINDS.matcher(kind.getName()).matches())
        .flatMap(Cache::filesIn)
        .map(
            file ->
                new Entry(file.toPath(), Instant.ofEpochMilli(file.lastModified()), sizeOf(file)))
        .sorted(Comparator.comparing(Entry::used).reversed())
        .toList();
  }

  private static long sizeOf(File file) {
    return Files.isDirectory(file.toPath(), LinkOption.NOFOLLOW_LINKS)
        ? filesIn(file).mapToLong(Cache::sizeOf).sum()
        : file.length();
  }

  private static Stream<File> filesIn(File parent) {
    return Stream.of(Objects.requireNonNullElse(parent.listFiles(), new File[0]));
  }
}
