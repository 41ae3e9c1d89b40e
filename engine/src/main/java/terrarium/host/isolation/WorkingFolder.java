package terrarium.host.isolation;

import static java.util.Objects.requireNonNull;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import terrarium.game.InputException;

/**
 * A sandbox's working folder. It takes new files, so what it holds is shown piece by piece. Logs
 * are left out, so that a player can begin them again.
 */
final class WorkingFolder {
  /**
   * Each piece slows the sandbox's start, so beyond this a subfolder is shown whole, and takes no
   * files.
   */
  private static final int FEW_PIECES = 64;

  /** By its place, each file or folder that the sandbox shows. */
  final Map<Path, Path> shown;

  /** The subfolders to make. */
  final Set<Path> subfolders = new TreeSet<>();

  /**
   * Lays the folder out.
   *
   * @param runtime places that stay whole
   */
  WorkingFolder(Path folder, Map<Path, Path> all, Collection<Path> runtime) {
    shown = new TreeMap<>(all);
    if (folder.getParent() == null) {
      return;
    }
    all.forEach(
        (place, source) -> {
          if (folder.startsWith(place)) {
            open(folder, source.resolve(place.relativize(folder)));
          }
        });
    if (shown.size() - all.size() > Mounts.MAX_MOUNTS) {
      throw new InputException(
          folder
              + ": a sandbox cannot show over "
              + Mounts.MAX_MOUNTS
              + " files in a player's working folder; put some in a subfolder");
    }
    List<Path> own =
        shown.keySet().stream()
            .filter(place -> folder.equals(place.getParent()) && !runtime.contains(place))
            .toList();
    for (Path place : own) {
      Path source = requireNonNull(shown.get(place));
      String[] names = source.toFile().list();
      if (names != null && shown.size() - all.size() + names.length <= FEW_PIECES) {
        shown.remove(place);
        subfolders.add(place);
        open(place, source);
      }
    }
    // A folder such as logs/ holds none of the files that count as the player's.
    if (!own.isEmpty()) {
      Stream.ofNullable(folder.toFile().listFiles(file -> file.isDirectory() && !file.isHidden()))
          .flatMap(Stream::of)
          .limit(FEW_PIECES)
          .forEach(subfolder -> subfolders.add(subfolder.toPath()));
    }
  }

  /** Showing a link would show what it leads to. */
  private void open(Path place, Path source) {
    for (String name : Objects.requireNonNullElse(source.toFile().list(), new String[0])) {
      if (!name.endsWith(".log") && !Files.isSymbolicLink(source.resolve(name))) {
        shown.put(place.resolve(name), source.resolve(name));
      }
    }
  }
}
