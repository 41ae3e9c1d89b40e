package terrarium.server;

import static java.util.Objects.requireNonNull;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import terrarium.export.ResultJson;
import terrarium.game.InputException;
import terrarium.replay.Overview;
import terrarium.replay.Replay;
import terrarium.replay.ReplayFolder;
import terrarium.tournament.run.TournamentFolder;

/** The replays that a server may show: some files, or those inside one folder, and nothing else. */
final class ServedReplays {
  private record Listing(long size, long modified, Map<String, @Nullable Object> entry) {}

  private final Path root;

  /** By name, the only files that are served; empty if a folder is. */
  private final Map<String, Supplier<Path>> chosen;

  private Map<Path, Listing> listings = Map.of();

  private ServedReplays(Path root, Map<String, Supplier<Path>> chosen) {
    this.root = root;
    this.chosen = chosen;
  }

  /** One folder, or some files. */
  static ServedReplays of(List<Path> given) {
    Map<String, Supplier<Path>> files = new LinkedHashMap<>();
    for (Path path : given) {
      try {
        Path real = path.toRealPath();
        if (Files.isDirectory(real)) {
          return new ServedReplays(real, Map.of());
        }
        String name = real.getFileName().toString();
        files.put(files.containsKey(name) ? "other/" + name : name, () -> real);
      } catch (IOException e) {
        throw InputException.unreadable(path, e);
      }
    }
    return new ServedReplays(Path.of(""), files);
  }

  /** One replay, whose file may move while it is served. */
  static ServedReplays following(String name, Supplier<Path> file) {
    return new ServedReplays(Path.of(""), Map.of(name, file));
  }

  /** The names of the files that are served, unless a folder is. */
  List<String> chosenNames() {
    return List.copyOf(chosen.keySet());
  }

  /** The file with this relative name, if it is a replay that really lies inside the folder. */
  Optional<Path> find(String name) {
    if (!chosen.isEmpty()) {
      return Optional.ofNullable(chosen.get(name)).map(Supplier::get).filter(Files::isRegularFile);
    }
    return inside(name)
        .filter(file -> file.toString().endsWith(Replay.SUFFIX) && Files.isRegularFile(file));
  }

  /** The tournament in this folder, which is empty for the served folder itself. */
  Optional<TournamentFolder> tournament(String folder) {
    return inside(folder)
        .filter(
            path ->
                chosen.isEmpty()
                    && inside(Path.of(folder).resolve("plan.json").toString()).isPresent())
        .map(TournamentFolder::new);
  }

  List<String> tournaments() {
    return files().stream()
        .map(TournamentFolder::folderHolding)
        .flatMap(Optional::stream)
        .distinct()
        .filter(
            folder ->
                chosen.isEmpty()
                    && folder.startsWith(root)
                    && new TournamentFolder(folder).hasPlan())
        .map(this::nameOf)
        .toList();
  }

  private Optional<Path> inside(String name) {
    try {
      Path named = root.resolve(name);
      return name.startsWith("/") || !named.normalize().equals(named)
          ? Optional.empty()
          : Optional.of(named.toRealPath()).filter(real -> real.startsWith(root));
    } catch (IOException | InvalidPathException e) {
      return Optional.empty();
    }
  }

  private List<Path> files() {
    return chosen.isEmpty()
        ? ReplayFolder.list(root)
        : chosen.values().stream().map(Supplier::get).distinct().toList();
  }

  /**
   * An entry for each replay, read again only if it has changed. One that cannot be read says why,
   * and hides no other.
   */
  synchronized List<Map<String, @Nullable Object>> describe() {
    List<Path> files = files();
    Map<Path, Listing> known = listings;
    listings =
        files.parallelStream()
            .collect(Collectors.toMap(file -> file, file -> listing(file, known.get(file))));
    return files.stream().map(file -> requireNonNull(listings.get(file)).entry()).toList();
  }

  private Listing listing(Path file, @Nullable Listing old) {
    long size = file.toFile().length();
    long modified = file.toFile().lastModified();
    if (old != null && old.size() == size && old.modified() == modified) {
      return old;
    }
    Map<String, @Nullable Object> entry = new LinkedHashMap<>();
    entry.put("replay", nameOf(file));
    try {
      entry.putAll(ResultJson.of(Overview.read(file), nameOf(file)));
    } catch (InputException e) {
      entry.put("error", explain(e, file));
    }
    return new Listing(size, modified, entry);
  }

  /** An error's message without the server's own path to the file. */
  static String explain(InputException error, Path file) {
    return String.valueOf(error.getMessage()).replace(file + ": ", "");
  }

  String nameOf(Path file) {
    if (chosen.isEmpty()) {
      return root.relativize(file).toString().replace(File.separatorChar, '/');
    }
    return chosen.entrySet().stream()
        .filter(named -> named.getValue().get().equals(file))
        .map(Map.Entry::getKey)
        .findFirst()
        .orElse(chosenNames().get(0));
  }

  /** The name by which a page can open a file, if it may. */
  Optional<String> linkTo(Path file) {
    return Optional.of(nameOf(file)).filter(name -> find(name).isPresent());
  }

  /** Text with the served folder's own path taken out. */
  String withoutRoot(String text) {
    String shown = chosen.isEmpty() ? text.replace(root + File.separator, "") : text;
    for (Map.Entry<String, Supplier<Path>> named : chosen.entrySet()) {
      shown = shown.replace(named.getValue().get().toString(), named.getKey());
    }
    return shown;
  }
}
