package terrarium.replay;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import terrarium.host.files.OperatingSystem;

/**
 * Tells one content of a file from another without reading it.
 *
 * @param changedNanos when the system last saw it change, which unlike its date no program can set;
 *     on Windows, its date again
 * @param identity what the file system knows it by
 */
public record FileVersion(long size, long modifiedNanos, long changedNanos, int identity) {
  private static final String ATTRIBUTES =
      (OperatingSystem.IS_WINDOWS ? "" : "unix:ctime,")
          + "size,lastModifiedTime,fileKey,isRegularFile";

  /** The steps of a file system's clock: of one that keeps fractions of a second, and of FAT. */
  private static final Duration FINE_STEP = Duration.ofMillis(20);

  private static final Duration COARSE_STEP = Duration.ofMillis(2020);

  public static FileVersion of(Path file) throws IOException {
    return of(Files.readAttributes(file, ATTRIBUTES));
  }

  /** Empty for a link, a folder, or nothing at all. */
  public static Optional<FileVersion> ofRegularFile(Path file) {
    try {
      return Optional.of(Files.readAttributes(file, ATTRIBUTES, LinkOption.NOFOLLOW_LINKS))
          .filter(attributes -> Boolean.TRUE.equals(attributes.get("isRegularFile")))
          .map(FileVersion::of);
    } catch (IOException gone) {
      return Optional.empty();
    }
  }

  private static FileVersion of(Map<String, Object> attributes) {
    FileTime modified = (FileTime) requireNonNull(attributes.get("lastModifiedTime"));
    return new FileVersion(
        (Long) requireNonNull(attributes.get("size")),
        modified.to(TimeUnit.NANOSECONDS),
        ((FileTime) attributes.getOrDefault("ctime", modified)).to(TimeUnit.NANOSECONDS),
        Objects.hashCode(attributes.get("fileKey")));
  }

  public boolean hasFineClock() {
    return changedNanos % TimeUnit.MILLISECONDS.toNanos(10) != 0;
  }

  /** Whether the clock has moved on since, so that a further change must give another version. */
  public boolean isSettled() {
    return System.currentTimeMillis() - TimeUnit.NANOSECONDS.toMillis(changedNanos)
        > (hasFineClock() ? FINE_STEP : COARSE_STEP).toMillis();
  }

  public String text() {
    return size
        + "-"
        + Long.toHexString(modifiedNanos)
        + "-"
        + Long.toHexString(changedNanos - modifiedNanos)
        + "-"
        + Integer.toHexString(identity);
  }

  /** The ETag of the file as it is sent in some form, such as expanded. */
  public String tag(String form) {
    return '"' + text() + "." + form + '"';
  }

  /** Whether that is a tag of this version in any form, with or without its quotes. */
  public boolean hasTag(String tag) {
    return tag.replace("\"", "").startsWith(text() + ".");
  }
}
