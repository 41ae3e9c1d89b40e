package terrarium.host.files;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import terrarium.game.InputException;
import terrarium.game.Sha256;

/**
 * A zip or tar file, unpacked once in each JVM.
 *
 * @param folder where its files are
 * @param fingerprint a hash of those files, whatever their wrapper folders, dates and packing
 */
public record Archive(Path file, Path folder, String fingerprint) {
  private static final Pattern ENDING = Pattern.compile("(?i)(?<=.)\\.(zip|tar\\.gz|tgz|tar)$");
  private static final String FILES = "files";
  private static final String FINGERPRINT = "fingerprint";

  public static boolean isOne(Path path) {
    return ENDING.matcher(String.valueOf(path.getFileName())).find() && Files.isRegularFile(path);
  }

  /** The archive that a path names, or leads into as in {@code team.zip/Bot.java}. */
  public static Optional<Path> on(Path path) {
    return Stream.iterate(path, Objects::nonNull, Path::getParent)
        .filter(Archive::isOne)
        .findFirst();
  }

  public static String nameWithoutEnding(Path archive) {
    return ENDING.matcher(String.valueOf(archive.getFileName())).replaceFirst("");
  }

  public static Archive unpack(Path file) {
    if (file.toFile().length() > Unpacker.MAX_BYTES) {
      throw new InputException(file + ": it passes the limit of 256 MiB; pack only the player");
    }
    try {
      Path home =
          UnpackedFiles.folder(
              Sha256.of(file),
              folder -> {
                Path files = Files.createDirectory(folder.resolve(FILES));
                Files.writeString(folder.resolve(FINGERPRINT), fingerprintOf(extract(file, files)));
              });
      return new Archive(file, home.resolve(FILES), Files.readString(home.resolve(FINGERPRINT)));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static SortedMap<String, Path> extract(Path file, Path folder) {
    try {
      Unpacker unpacker = new Unpacker(file, folder);
      ArchiveReader.read(file, unpacker);
      return unpacker.finish();
    } catch (IOException | IllegalArgumentException e) {
      Throwable cause = Objects.requireNonNullElse(e.getCause(), e);
      String reason =
          cause instanceof IOException io ? InputException.reason(io) : cause.getMessage();
      throw new InputException(
          file
              + ": it cannot be unpacked ("
              + (reason == null || reason.equals("null") ? "it is cut short" : reason)
                  .replace(folder + File.separator, "")
              + "); pack it again as a plain zip or tar.gz",
          e);
    }
  }

  private static String fingerprintOf(SortedMap<String, Path> files) {
    String wrappers = files.isEmpty() ? "" : files.firstKey().replaceFirst("[^/]*$", "");
    while (!wrappers.isEmpty() && !files.lastKey().startsWith(wrappers)) {
      wrappers = wrappers.replaceFirst("[^/]*/$", "");
    }
    int start = wrappers.length();
    SortedMap<String, Path> unwrapped = new TreeMap<>();
    files.forEach((name, file) -> unwrapped.put(name.substring(start), file));
    return new PlayerFiles(List.of(), unwrapped).fingerprint();
  }

  /** The first folder on the way in that holds more than one other folder. */
  public Path unwrapped() {
    Path inner = folder;
    while (true) {
      File[] entries = inner.toFile().listFiles(entry -> !entry.getName().equals("__pycache__"));
      if (entries == null || entries.length != 1 || !entries[0].isDirectory()) {
        return inner;
      }
      inner = entries[0].toPath();
    }
  }

  /** A text in which each unpacked file is named by the archive and its path in there. */
  public String withOwnPaths(String text) {
    return text.replace(folder.toString(), file.toString());
  }
}
