package terrarium.server;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.concurrent.TimeUnit;

/**
 * Tells one content of a file from another without reading it.
 *
 * @param identity what the file system knows it by, which tells a replacement of the same size and
 *     date
 */
public record FileVersion(long size, FileTime modified, String identity) {
  public static FileVersion of(Path file) throws IOException {
    return of(Files.readAttributes(file, BasicFileAttributes.class));
  }

  static FileVersion of(BasicFileAttributes file) {
    return new FileVersion(file.size(), file.lastModifiedTime(), String.valueOf(file.fileKey()));
  }

  public String text() {
    return size
        + "-"
        + Long.toHexString(modified.to(TimeUnit.NANOSECONDS))
        + "-"
        + Integer.toHexString(identity.hashCode());
  }

  /** The ETag of the file as it is sent in some form, such as expanded. */
  String tag(String form) {
    return '"' + text() + "." + form + '"';
  }

  /** Whether that is a tag of this version in any form, with or without its quotes. */
  boolean hasTag(String tag) {
    return tag.replace("\"", "").startsWith(text() + ".");
  }
}
