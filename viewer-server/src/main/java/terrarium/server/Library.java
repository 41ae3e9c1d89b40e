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
import org.jspecify.annotations.Nullable;
import terrarium.export.ResultJson;
import terrarium.game.InputException;
import terrarium.replay.Overview;
import terrarium.replay.Replay;
import terrarium.replay.ReplayFolder;

/** The replays that a server may show: one file, or those inside one folder, and nothing else. */
final class Library {
  private final Path root;
  private final @Nullable Path onlyFile;

  Library(Path given) {
    try {
      Path real = given.toRealPath();
      onlyFile = Files.isDirectory(real) ? null : real;
      root = onlyFile == null ? real : requireNonNull(real.getParent());
    } catch (IOException e) {
      throw InputException.unreadable(given, e);
    }
  }

  /** The name of the one file that is served, if that is all. */
  Optional<String> onlyName() {
    return Optional.ofNullable(onlyFile).map(this::nameOf);
  }

  /** The file with this relative name, if it is a replay that really lies inside the folder. */
  Optional<Path> find(String name) {
    try {
      Path named = root.resolve(name);
      if (name.startsWith("/") || !named.normalize().equals(named)) {
        return Optional.empty();
      }
      Path real = named.toRealPath();
      boolean allowed =
          onlyFile == null
              ? real.startsWith(root) && real.toString().endsWith(Replay.SUFFIX)
              : real.equals(onlyFile);
      return allowed && Files.isRegularFile(real) ? Optional.of(real) : Optional.empty();
    } catch (IOException | InvalidPathException e) {
      return Optional.empty();
    }
  }

  /** An entry for each replay. One that cannot be read says why, and hides no other. */
  List<Map<String, @Nullable Object>> describe() {
    return ReplayFolder.list(onlyFile == null ? root : onlyFile).stream()
        .map(this::describe)
        .toList();
  }

  private Map<String, @Nullable Object> describe(Path file) {
    Map<String, @Nullable Object> entry = new LinkedHashMap<>();
    entry.put("replay", nameOf(file));
    try {
      entry.putAll(ResultJson.of(Overview.read(file), nameOf(file)));
    } catch (InputException e) {
      entry.put("error", explain(e, file));
    }
    return entry;
  }

  /** An error's message without the server's own path to the file. */
  static String explain(InputException error, Path file) {
    return String.valueOf(error.getMessage()).replace(file + ": ", "");
  }

  private String nameOf(Path file) {
    return root.relativize(file).toString().replace(File.separatorChar, '/');
  }
}
