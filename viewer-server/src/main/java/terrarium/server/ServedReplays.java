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

/** The replays that a server may show: one file, or those inside one folder, and nothing else. */
final class ServedReplays {
  private record Listing(long size, long modified, Map<String, @Nullable Object> entry) {}

  private final Path root;
  private final @Nullable String onlyName;
  private final Supplier<Path> onlyFile;
  private Map<Path, Listing> listings = Map.of();

  private ServedReplays(Path root, @Nullable String onlyName, Supplier<Path> onlyFile) {
    this.root = root;
    this.onlyName = onlyName;
    this.onlyFile = onlyFile;
  }

  static ServedReplays of(Path given) {
    try {
      Path real = given.toRealPath();
      return new ServedReplays(
          real, Files.isDirectory(real) ? null : real.getFileName().toString(), () -> real);
    } catch (IOException e) {
      throw InputException.unreadable(given, e);
    }
  }

  /** One replay, whose file may move while it is served. */
  static ServedReplays following(String name, Supplier<Path> file) {
    return new ServedReplays(Path.of(""), name, file);
  }

  /** The name of the one file that is served, if that is all. */
  Optional<String> onlyName() {
    return Optional.ofNullable(onlyName);
  }

  /** The file with this relative name, if it is a replay that really lies inside the folder. */
  Optional<Path> find(String name) {
    if (onlyName != null) {
      return Optional.of(onlyFile.get())
          .filter(file -> name.equals(onlyName) && Files.isRegularFile(file));
    }
    return inside(name)
        .filter(file -> file.toString().endsWith(Replay.SUFFIX) && Files.isRegularFile(file));
  }

  /** The tournament in this folder, which is empty for the served folder itself. */
  Optional<TournamentFolder> tournament(String folder) {
    return inside(folder)
        .filter(
            path ->
                onlyName == null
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
                onlyName == null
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
    return onlyName == null ? ReplayFolder.list(root) : List.of(onlyFile.get());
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
    return onlyName != null
        ? onlyName
        : root.relativize(file).toString().replace(File.separatorChar, '/');
  }

  /** Text with the served folder's own path taken out. */
  String withoutRoot(String text) {
    return onlyName == null
        ? text.replace(root + File.separator, "")
        : text.replace(onlyFile.get().toString(), onlyName);
  }
}
