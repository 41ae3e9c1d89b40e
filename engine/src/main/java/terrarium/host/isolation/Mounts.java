package terrarium.host.isolation;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import terrarium.game.InputException;
import terrarium.host.files.PlayerPaths;

/** Works out the few paths that show a sandbox exactly a player's files. */
public final class Mounts {
  static final int MAX_MOUNTS = 1000;

  private Mounts() {}

  /** The files, with each folder that holds nothing else standing for all in it. */
  public static List<Path> covering(Collection<Path> files) {
    return covering(files, folder -> false);
  }

  /** The same, but no folder that will hold more stands for its files. */
  public static List<Path> covering(Collection<Path> files, Predicate<Path> willHoldMore) {
    Set<Path> paths = new HashSet<>(files);
    for (boolean merged = true; merged; ) {
      merged = false;
      for (Path folder :
          paths.stream()
              .map(Path::getParent)
              .filter(Objects::nonNull)
              .collect(Collectors.toSet())) {
        List<Path> entries =
            Stream.of(Objects.requireNonNullElse(folder.toFile().list(), new String[0]))
                .map(folder::resolve)
                .toList();
        if (!entries.isEmpty()
            && !willHoldMore.test(folder)
            && paths.containsAll(entries)
            && entries.stream().noneMatch(Files::isSymbolicLink)) {
          entries.forEach(paths::remove);
          merged |= paths.add(folder);
        }
      }
    }
    if (paths.size() > MAX_MOUNTS) {
      throw new InputException(
          Collections.min(paths).getParent()
              + ": a sandbox cannot show over "
              + MAX_MOUNTS
              + " scattered files; give the player a folder of its own, or list its 'files:'");
    }
    return paths.stream().sorted().toList();
  }

  /** A link could show a player what is not its own, such as a rival's source. */
  public static void refuseLinksOut(PlayerPaths player, Collection<Path> files) {
    try {
      Path folder = player.folder().orElse(null);
      for (Path file : files) {
        if (folder != null
            && file.startsWith(folder)
            && !file.toRealPath().startsWith(folder.toRealPath())
            && !file.toRealPath().startsWith("/usr")) {
          throw new InputException(
              file
                  + ": it is a link out of its player's folder, which a sandbox does not allow; put a copy in its place");
        }
      }
    } catch (IOException e) {
      throw InputException.unreadable(player.all().get(0), e);
    }
  }
}
