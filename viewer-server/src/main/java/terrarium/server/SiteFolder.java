package terrarium.server;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import terrarium.game.InputException;
import terrarium.replay.Replay;
import terrarium.replay.ReplayFolder;
import terrarium.tournament.run.TournamentFolder;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.json.JsonMapper;

/** The folder that a site is written to, which may hold an earlier export. */
record SiteFolder(Path root) {
  /** The answer that names a site's replays, and so marks a folder as a site. */
  static final String LIST = "library";

  /** What did so in the sites of earlier releases. */
  private static final String OLD_LIST = "replays";

  Path replays() {
    return root.resolve("replays");
  }

  Path api(String path) {
    return root.resolve("api").resolve(path);
  }

  /** The name that the API has for a replay or a tournament's folder. */
  String nameOf(Path path) {
    return replays().relativize(path).toString().replace(File.separatorChar, '/');
  }

  /** A folder's replays, apart from the copies that this site, or another one inside it, holds. */
  List<Path> sourcesIn(Path folder) throws IOException {
    Path real = folder.toRealPath();
    Path own = Files.exists(replays()) ? replays().toRealPath() : replays();
    return ReplayFolder.list(folder).stream()
        .filter(
            file ->
                !real.resolve(folder.relativize(file)).startsWith(own) && !isInASite(file, folder))
        .toList();
  }

  private static boolean isInASite(Path file, Path folder) {
    return Stream.iterate(
            file.getParent(), parent -> parent != null && !parent.equals(folder), Path::getParent)
        .filter(parent -> !folder.equals(parent.getParent()))
        .anyMatch(
            parent ->
                parent.endsWith("replays")
                    && new SiteFolder(parent.resolveSibling("")).holdsAnExport());
  }

  private boolean holdsAnExport() {
    return Files.isRegularFile(api(LIST)) || Files.isRegularFile(api(OLD_LIST));
  }

  /**
   * Removes the replays, plans and answers of an earlier export, which may have been another
   * group's.
   *
   * @throws InputException if it holds a replay that neither export has
   */
  void clearFor(Set<Path> copies) throws IOException {
    Set<String> exported = new HashSet<>(replaysNamedIn(LIST));
    exported.addAll(replaysNamedIn(OLD_LIST));
    List<Path> held = Files.exists(replays()) ? ReplayFolder.list(replays()) : List.of();
    if (!held.stream().allMatch(file -> copies.contains(file) || exported.contains(nameOf(file)))) {
      throw new InputException(
          replays()
              + ": it holds other replays, which the site would publish; remove them, or give -o a new folder");
    }
    if (holdsAnExport()) {
      remove(
          replays(),
          name ->
              name.equals(TournamentFolder.PLAN)
                  || name.endsWith(Replay.SUFFIX)
                  || name.endsWith(TournamentFolder.FAILURE_SUFFIX));
      remove(api("tournament"), name -> true);
    }
  }

  /** Removes the lists that only earlier releases wrote, which may tell of another group. */
  void removeOldLists() throws IOException {
    if (Files.isRegularFile(api(OLD_LIST))) {
      Files.deleteIfExists(api("tournaments"));
      Files.delete(api(OLD_LIST));
    }
  }

  private List<String> replaysNamedIn(String list) {
    try {
      return JsonMapper.shared().readTree(api(list)).findValuesAsString("replay");
    } catch (JacksonException noEarlierExport) {
      return List.of();
    }
  }

  /** Removes files by name, and the folders that are then empty. Links are not followed. */
  private static void remove(Path folder, Predicate<String> names) throws IOException {
    if (!Files.isDirectory(folder)) {
      return;
    }
    Path real = folder.toRealPath();
    try (Stream<Path> tree = Files.walk(real)) {
      for (Path path : tree.skip(1).sorted(Comparator.reverseOrder()).toList()) {
        if (Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS)
            ? Arrays.equals(path.toFile().list(), new String[0])
            : names.test(path.getFileName().toString())) {
          Files.delete(path);
        }
      }
    }
  }
}
