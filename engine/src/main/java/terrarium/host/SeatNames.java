package terrarium.host;

import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import terrarium.host.files.Archive;

/** Names a seat after its player's path. */
final class SeatNames {
  private SeatNames() {}

  static String of(Path path) {
    return Archive.on(path)
        .map(Archive::nameWithoutEnding)
        .map(name -> Normalizer.normalize(name, Normalizer.Form.NFC))
        .orElseGet(() -> fileOrFolder(path))
        .replaceAll("[^\\p{L}\\p{N}_-]", "_");
  }

  /** A file's name without its ending or, where many share that name, its folder's. */
  private static String fileOrFolder(Path path) {
    String file = String.valueOf(path.getFileName());
    Path folder = path.getParent();
    if (file.matches("(?i)((my)?player|main)(\\.(java|jar|py|js|rb|scm))?")
        && folder != null
        && folder.getFileName() != null) {
      return folder.getFileName().toString();
    }
    return Files.isDirectory(path) ? file : file.replaceFirst("(?<=.)\\.\\w+$", "");
  }
}
