package terrarium.host.files;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** The files in a folder among which its player is looked for. */
public final class FolderListing {
  private static final Pattern NOT_THE_PLAYERS =
      Pattern.compile("__MACOSX|target|build|out|tests?|gradle|site-packages");

  /** As browsers and file managers name a second copy. */
  private static final Pattern COPY_MARK =
      Pattern.compile("(?i)( ?\\(\\d+\\)|( -)? copy( \\d+| \\(\\d+\\))?| \\d+)(?=\\.\\w+$)");

  private FolderListing() {}

  /** In order of name, as paths that begin with the folder's; without tests and stray copies. */
  public static List<Path> of(Path folder) {
    return ofEnding(folder, "");
  }

  public static List<Path> ofEnding(Path folder, String ending) {
    PlayerPaths whole =
        new PlayerPaths(PlayerPaths.Kind.OTHER_FILE, List.of(), List.of(), Optional.of(folder));
    var files =
        PlayerFiles.of(
                whole,
                List.of(),
                path ->
                    NOT_THE_PLAYERS.matcher(String.valueOf(path.getFileName())).matches()
                        || (!path.toString().endsWith(ending) && !Files.isDirectory(path)))
            .files();
    return files.keySet().stream()
        .filter(
            name -> {
              String original = COPY_MARK.matcher(name).replaceFirst("");
              return original.equals(name) || !files.containsKey(original);
            })
        .map(folder::resolve)
        .toList();
  }
}
