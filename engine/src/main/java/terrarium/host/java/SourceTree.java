package terrarium.host.java;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toCollection;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import terrarium.game.InputException;
import terrarium.game.TextFile;
import terrarium.host.files.NoPlayerException;
import terrarium.host.files.PlayerPaths;
import terrarium.host.java.Compilation.Source;
import terrarium.player.Adapter;

/**
 * The Java sources of one player. The entries are compiled; the others only if they are used, so a
 * broken file that the player never touches does no harm.
 */
final class SourceTree {
  private final Path path;
  private final Predicate<Path> isInReach;
  private final Pattern playerClass;
  private final List<Source> entries = new ArrayList<>();
  private final Map<String, Source> available = new TreeMap<>();
  private final List<Path> resourceRoots = new ArrayList<>();

  SourceTree(
      Path path,
      Predicate<Path> isInReach,
      Class<?> playerType,
      List<Adapter> adapters,
      Consumer<String> warnings)
      throws IOException {
    playerClass =
        Pattern.compile(
            "\\bclass\\s[^{;]*\\b(implements|extends)\\s[^{;]*(Player|"
                + playerType.getSimpleName()
                + ")\\b");
    this.path = path;
    this.isInReach = isInReach;
    boolean isFolder = Files.isDirectory(path);
    Path folder = isFolder ? path : path.resolveSibling("");
    Path named = isFolder ? path.resolve("Player.java") : path;
    List<Source> nearby = SourceScan.of(folder, isFolder ? SourceScan.MAX_DEPTH : 1);
    nearby.removeIf(
        source ->
            JavaPlayer.isApi(source.className(), adapters)
                && !source.className().startsWith("terrarium."));
    Source single = Files.isRegularFile(named) ? SourceScan.read(TextFile.read(named)) : null;
    entries.addAll(
        single != null && (!isFolder || mentionsPlayer(single))
            ? List.of(single)
            : withoutCopies(nearby.stream().filter(this::mentionsPlayer).toList(), warnings));
    if (entries.isEmpty()) {
      throw new NoPlayerException(
          path
              + ": no .java file in it implements a player, and no .py file reads standard input; for another program, give exec:COMMAND");
    }
    resourceRoots.add(folder.toAbsolutePath());
    Stream.concat(entries.stream(), nearby.stream()).forEach(this::offer);
    addSiblingPackages(entries.get(0));
    addSiblingGroups(entries.get(0), nearby, adapters);
    adapters.forEach(
        adapter -> adapter.supportSources().forEach(file -> offer(SourceScan.read(file))));
    available
        .keySet()
        .removeIf(
            name ->
                adapters.stream()
                    .anyMatch(
                        adapter -> name.startsWith(adapter.foreignType().getPackageName() + ".")));
    if (isFolder) {
      resourceRoots.add(path.resolve("src/main/resources").toAbsolutePath());
    }
  }

  private boolean mentionsPlayer(Source source) {
    return playerClass.matcher(SourceScan.codeOf(source.file())).find();
  }

  /** One source for each class. Two that differ, with an equal claim to it, are two players. */
  private List<Source> withoutCopies(List<Source> sources, Consumer<String> warnings) {
    Map<String, Source> kept = new LinkedHashMap<>();
    for (Source source : sources) {
      Source first = kept.putIfAbsent(source.className(), source);
      if (first == null || first.file().text().equals(source.file().text())) {
        continue;
      }
      String one = first.file().name();
      String other = source.file().name();
      if (SourceScan.isMisnamed(first) == SourceScan.isMisnamed(source)) {
        throw new InputException(
            path
                + ": it holds several players ("
                + one
                + ", "
                + other
                + "); give one's .java file as the player, or remove the other");
      }
      warnings.accept("left out " + other + ", which looks like a stray copy of " + one);
    }
    return List.copyOf(kept.values());
  }

  /** Where folders follow the package's name, the packages beside it can be used too. */
  private void addSiblingPackages(Source entry) throws IOException {
    Path file = Path.of(entry.file().name());
    Path absolute = file.toAbsolutePath().normalize();
    Path folder = requireNonNull(absolute.getParent());
    resourceRoots.add(folder);
    Path packagePath = Path.of(entry.packageName().replace('.', '/'));
    if (!entry.packageName().isEmpty() && folder.endsWith(packagePath)) {
      Path root = folder.resolve("../".repeat(packagePath.getNameCount())).normalize();
      Path top = root.resolve(packagePath.getName(0));
      if (isInReach.test(root)) {
        resourceRoots.add(root);
      }
      if (isInReach.test(top)) {
        SourceScan.of(asTyped(top, file), SourceScan.MAX_DEPTH).forEach(this::offer);
      }
    } else if (!Files.isDirectory(path)
        && (folder.endsWith("src") || folder.endsWith("src/main/java"))) {
      SourceScan.of(asTyped(folder, file), SourceScan.MAX_DEPTH).forEach(this::offer);
    }
  }

  /** A player in {@code lunch.g1} finds {@code lunch.g2} in a folder g2 beside its own. */
  private void addSiblingGroups(Source entry, List<Source> own, List<Adapter> adapters)
      throws IOException {
    String prefix = entry.packageName().replaceFirst("[^.]*$", "");
    if (prefix.isEmpty()) {
      return;
    }
    Path file = Path.of(entry.file().name());
    List<Path> homes =
        Stream.of(file.resolveSibling(""), PlayerPaths.folderOf(path).orElseThrow())
            .map(folder -> folder.toAbsolutePath().normalize())
            .distinct()
            .toList();
    Pattern mention = Pattern.compile("\\b" + Pattern.quote(prefix) + "(\\w+)\\.");
    Set<String> known =
        available.values().stream().map(Source::packageName).collect(toCollection(HashSet::new));
    for (Deque<Source> unread = new ArrayDeque<>(own); !unread.isEmpty(); ) {
      for (Matcher group = mention.matcher(unread.pop().file().text()); group.find(); ) {
        String start = group.group();
        if (JavaPlayer.isApi(start, adapters) || !known.add(prefix + group.group(1))) {
          continue;
        }
        for (Path home : homes) {
          Path sibling = home.resolveSibling(group.group(1));
          if (isInReach.test(sibling) && Files.isDirectory(sibling)) {
            List<Source> found =
                SourceScan.of(asTyped(sibling, file), SourceScan.MAX_DEPTH).stream()
                    .filter(source -> source.className().startsWith(start))
                    .toList();
            found.forEach(this::offer);
            unread.addAll(found);
          }
        }
      }
    }
  }

  /** A folder as errors name it: relative if the user's path was. */
  private static Path asTyped(Path absolute, Path typed) {
    return typed.isAbsolute() ? absolute : Path.of("").toAbsolutePath().relativize(absolute);
  }

  private void offer(Source source) {
    available.putIfAbsent(source.className(), source);
  }

  ProjectLayout layout() {
    return ProjectLayout.of(path, entries.get(0), isInReach);
  }

  /** A class, with the file that is named after it. */
  String describe(String className) {
    Source source = available.get(className);
    return source == null ? className : className + " in " + source.file().name();
  }

  Compilation compilation(List<Path> api, List<Path> libraries) {
    return new Compilation(
        path.toString(),
        List.copyOf(entries),
        List.copyOf(available.values()),
        api.stream().map(Path::toString).toList(),
        libraries.stream()
            .map(library -> library.toAbsolutePath().normalize().toString())
            .toList());
  }

  boolean isEntry(String className) {
    return entries.stream().anyMatch(entry -> entry.className().equals(className));
  }

  /** The files that these classes were compiled from. */
  List<Path> filesOf(Set<String> classNames) {
    return available.values().stream()
        .filter(source -> classNames.contains(source.className()))
        .map(source -> Path.of(source.file().name()))
        .filter(Files::exists)
        .toList();
  }

  /** Where the resources of a player with these classes are looked for. */
  List<Path> resourceRoots(Set<String> classNames) {
    return Stream.concat(
            resourceRoots.stream(),
            filesOf(classNames).stream().map(file -> file.toAbsolutePath().resolveSibling("")))
        .toList();
  }
}
