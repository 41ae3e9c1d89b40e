package terrarium.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import terrarium.game.InputException;
import terrarium.replay.OutputFile;
import terrarium.replay.Replay;
import terrarium.tournament.run.TournamentFolder;

/** The replays that a server may show: some files, or those inside one folder, and nothing else. */
final class ServedReplays {

  private static final int LONGEST_CAUSE_BYTES = 2000;
  private static final Path PLAN = Path.of(TournamentFolder.PLAN);

  private final Path root;
  private final String prefix;

  /** By name, the only files that are served; empty if a folder is. */
  private final Map<String, Supplier<Path>> chosen;

  private ServedReplays(Path root, Map<String, Supplier<Path>> chosen) {
    this.root = root;
    prefix = root + File.separator;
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

  /** Whether a file that is served is still being recorded. */
  static boolean isLive(Path file) {
    return file.toString().endsWith(OutputFile.TEMPORARY_SUFFIX);
  }

  /** The folder of the tournament with this name, which is empty for the served folder itself. */
  Optional<Path> tournament(String folder) {
    return inside(folder).filter(path -> holds(new TournamentFolder(path).planFile()));
  }

  /** Whether a file really lies inside the served folder. */
  boolean holds(Path file) {
    return chosen.isEmpty() && inside(nameOf(file)).isPresent();
  }

  /** What is served, as it is now. */
  FolderState state() {
    return chosen.isEmpty()
        ? FolderState.of(root)
        : FolderState.ofFiles(chosen.values().stream().map(Supplier::get).toList());
  }

  List<Path> replaysIn(FolderState state) {
    return state.files().stream()
        .filter(file -> !chosen.isEmpty() || file.toString().endsWith(Replay.SUFFIX))
        .toList();
  }

  List<Path> tournamentsIn(FolderState state) {
    return state.files().stream()
        .filter(file -> chosen.isEmpty() && file.endsWith(PLAN))
        .map(plan -> requireNonNull(plan.getParent()))
        .filter(folder -> new TournamentFolder(folder).isTournament())
        .sorted()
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

  /** An error's message without the server's own path to the file. */
  static String explain(InputException error, Path file) {
    return String.valueOf(error.getMessage()).replace(file + ": ", "");
  }

  String nameOf(Path file) {
    if (chosen.isEmpty()) {
      String path = file.toString();
      String relative =
          path.startsWith(prefix)
              ? path.substring(prefix.length())
              : root.relativize(file).toString();
      return relative.replace(File.separatorChar, '/');
    }
    return chosen.entrySet().stream()
        .filter(named -> named.getValue().get().equals(file))
        .map(Map.Entry::getKey)
        .findFirst()
        .orElse(chosenNames().get(0));
  }

  /** Text with the served folder's own path taken out. */
  String withoutRoot(String text) {
    String shown = chosen.isEmpty() ? text.replace(prefix, "") : text;
    for (Map.Entry<String, Supplier<Path>> named : chosen.entrySet()) {
      shown = shown.replace(named.getValue().get().toString(), named.getKey());
    }
    return shown;
  }

  /** Why a match was lost. Its file begins by naming the match, which a row does already. */
  String causeIn(Path failure) {
    try (InputStream in = Files.newInputStream(failure, LinkOption.NOFOLLOW_LINKS)) {
      return withoutRoot(
          new String(in.readNBytes(LONGEST_CAUSE_BYTES), UTF_8)
              .replaceFirst("^.*? was lost: ", "")
              .strip());
    } catch (IOException e) {
      return "its cause could not be read";
    }
  }
}
