package terrarium.host.files;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Objects;
import java.util.Set;

/** Makes and removes folders that no other account can look into. */
public final class PrivateFolder {
  private static final Set<PosixFilePermission> OWNER_ONLY =
      PosixFilePermissions.fromString("rwx------");

  private PrivateFolder() {}

  /** Fails if the folder exists. On Windows it has the access rules of the one around it. */
  static Path create(Path folder) throws IOException {
    return OperatingSystem.IS_WINDOWS
        ? Files.createDirectory(folder)
        : Files.createDirectory(folder, PosixFilePermissions.asFileAttribute(OWNER_ONLY));
  }

  /** Makes the folder if it is missing, and closes it if it is open. */
  public static void ensure(Path folder) throws IOException {
    Files.createDirectories(folder);
    if (!OperatingSystem.IS_WINDOWS) {
      Files.setPosixFilePermissions(folder, OWNER_ONLY);
    }
  }

  /** Removes as much as it can. Links are removed, and not followed. */
  public static void delete(Path path) {
    if (Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS)) {
      for (File entry : Objects.requireNonNullElse(path.toFile().listFiles(), new File[0])) {
        delete(entry.toPath());
      }
    }
    path.toFile().delete();
  }
}
