package terrarium.host.java;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import terrarium.game.InputException;
import terrarium.game.TextFile;
import terrarium.host.files.NoPlayerException;
import terrarium.host.java.Compilation.Source;
import terrarium.player.Adapter;

/**
 * The Java sources of one player. The entries are compiled; the others only if they are used, so a
 * broken file that the player never touches does no harm.
 */
final class SourceTree {
  private static final int MAX_FILES = 5000;
  private static final int MAX_DEPTH = 16;
  private static final Pattern PACKAGE = Pattern.compile("(?m)^\\s*package\\s+([\\w.]+)\\s*;");
  private static final Pattern COMMENT = Pattern.compile("(?s)/\\*.*?\\*/|//[^\\n]*");
  private static final Pattern NOT_THE_PLAYERS =
      Pattern.compile("(^|.*/)(\\.[^/]*|target|build|out|tests?|node_modules)(/.*|$)");

  private final Path path;
  private final Pattern playerClass;
  private final List<Source> entries = new ArrayList<>();
  private final Map<String, Source> available = new TreeMap<>();
  private final List<Path> resourceRoots = new ArrayList<>();

  SourceTree(Path path, Class<?> playerType, List<Adapter> adapters) throws IOException {
    playerClass =
        Pattern.compile(
            "\\bclass\\s[^{;]*\\b(implements|extends)\\s[^{;]*(Player|"
                + playerType.getSimpleName()
                + ")\\b");
    this.path = path;
    boolean isFolder = Files.isDirectory(path);
    Path folder = isFolder ? path : path.resolveSibling("");
    Path named = isFolder ? path.resolve("Player.java") : path;
    List<Source> nearby = scan(folder, isFolder ? MAX_DEPTH : 1);
    nearby.removeIf(
        source ->
            JavaPlayer.isApi(source.className(), adapters)
                && !source.className().startsWith("terrarium."));
    Source single = Files.isRegularFile(named) ? read(TextFile.read(named)) : null;
    entries.addAll(
        single != null && (!isFolder || mentionsPlayer(single))
            ? List.of(single)
            : nearby.stream().filter(this::mentionsPlayer).toList());
    if (entries.isEmpty()) {
      throw new NoPlayerException(
          path + ": no .java file in it implements a player; for a program, give exec:COMMAND");
    }
    resourceRoots.add(folder.toAbsolutePath());
    Stream.concat(entries.stream(), nearby.stream()).forEach(this::offer);
    addSiblingPackages(entries.get(0));
    adapters.forEach(adapter -> adapter.supportSources().forEach(file -> offer(read(file))));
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
    return playerClass.matcher(COMMENT.matcher(source.file().text()).replaceAll(" ")).find();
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
      resourceRoots.add(root);
      Path top = root.resolve(packagePath.getName(0));
      scan(file.isAbsolute() ? top : Path.of("").toAbsolutePath().relativize(top), MAX_DEPTH)
          .forEach(this::offer);
    }
  }

  private void offer(Source source) {
    available.putIfAbsent(source.className(), source);
  }

  private List<Source> scan(Path folder, int depth) throws IOException {
    List<Path> files;
    try (Stream<Path> all =
        Files.find(
            folder,
            depth,
            (file, attributes) -> file.toString().endsWith(".java"),
            java.nio.file.FileVisitOption.FOLLOW_LINKS)) {
      files =
          all.filter(
                  file ->
                      !NOT_THE_PLAYERS
                          .matcher(folder.relativize(file).toString().replace('\\', '/'))
                          .matches())
              .limit(MAX_FILES + 1)
              .sorted()
              .toList();
    } catch (UncheckedIOException e) {
      throw requireNonNull(e.getCause());
    }
    if (files.size() > MAX_FILES) {
      throw new InputException(
          path
              + ": it passes the limit of "
              + MAX_FILES
              + " source files; name the player's own folder");
    }
    List<Source> sources = new ArrayList<>();
    for (Path file : files) {
      try {
        sources.add(read(TextFile.read(file)));
      } catch (InputException ignored) {
        // If the player needs this file, the compiler will say which class it cannot find.
      }
    }
    return sources;
  }

  private static Source read(TextFile file) {
    Matcher declared = PACKAGE.matcher(COMMENT.matcher(file.text()).replaceAll(" "));
    String simpleName =
        String.valueOf(Path.of(file.name()).getFileName()).replaceFirst("\\..*", "");
    return new Source((declared.find() ? declared.group(1) + "." : "") + simpleName, file);
  }

  Compilation compilation(List<Path> classPath) {
    return new Compilation(
        path.toString(),
        List.copyOf(entries),
        List.copyOf(available.values()),
        classPath.stream().map(Path::toString).toList());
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

  /** Where the player's resources are looked for. */
  List<Path> resourceRoots() {
    return resourceRoots;
  }
}
