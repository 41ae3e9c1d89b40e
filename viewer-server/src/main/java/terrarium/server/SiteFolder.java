package terrarium.server;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import terrarium.game.Games;
import terrarium.game.InputException;
import terrarium.replay.OutputFormat;
import terrarium.replay.OutputGuard;
import terrarium.replay.Replay;
import terrarium.replay.ReplayFolder;
import terrarium.tournament.run.TournamentFolder;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.json.JsonMapper;

/** The folder that a site is written to, which may hold an earlier export. */
public record SiteFolder(Path root) {
  /** The answer that names a site's replays, and so marks a folder as a site. */
  static final String LIST = "library";

  /** What did so in the sites of earlier releases. */
  private static final String OLD_LIST = "replays";

  private static final OutputFormat LISTS =
      OutputFormat.matching("a site's list", "\\{\\s*\"matches\"\\s*:|\\[\\s*(]|\\{.*\"replay\")");

  private static final OutputFormat FRONT_PAGE =
      OutputFormat.matching(
          "the front page of an exported site", "<!doctype html>.*<terrarium-app");

  /** Refuses a folder in which the site would replace or remove what no export wrote. */
  public void claim(Games games, OutputGuard guard) throws IOException {
    guard.fills(replays());
    guard.writes(root.resolve("index.html"), FRONT_PAGE);
    guard.writes(api(LIST), LISTS);
    List<Path> others = new ArrayList<>(filesIn(api("tournament")));
    ViewerFiles.NAMES.forEach(name -> others.add(root.resolve(name)));
    new DrawingScripts(games)
        .all()
        .keySet()
        .forEach(game -> others.add(root.resolve(DrawingScripts.FOLDER + game + ".js")));
    boolean isSite = holdsAnExport();
    guard.writes(others, new OutputFormat("part of an exported site", file -> isSite));
    guard.writes(
        filesIn(replays()).stream().filter(file -> file.endsWith(TournamentFolder.PLAN)).toList(),
        OutputFormat.PLAN);
  }

  private static List<Path> filesIn(Path folder) throws IOException {
    if (!Files.isDirectory(folder)) {
      return List.of();
    }
    try (Stream<Path> tree = Files.walk(folder.toRealPath())) {
      return tree.filter(file -> Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)).toList();
    }
  }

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
    return holds(LIST) || holds(OLD_LIST);
  }

  private boolean holds(String list) {
    return Files.isRegularFile(api(list)) && LISTS.recognises().test(api(list));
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
    if (holds(OLD_LIST)) {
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
