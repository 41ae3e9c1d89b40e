package terrarium.classroom.client;

import static java.util.stream.Collectors.toSet;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import terrarium.game.InputException;
import terrarium.host.files.Git;

/** Asks git what it ignores in a folder. */
final class GitIgnored {
  private static final List<String> LIST =
      List.of("ls-files", "-z", "--others", "--ignored", "--exclude-standard", "--directory");

  private GitIgnored() {}

  /**
   * The ignored files and folders. Outside a repository, or in one that ignores the whole folder,
   * the folder's own {@code .gitignore} files decide.
   */
  static Set<Path> in(Path folder, Path scratch) {
    try {
      Optional<Set<Path>> ignored = list(folder, List.of()).filter(all -> !all.contains(folder));
      if (ignored.isPresent()) {
        return ignored.get();
      }
      String empty = scratch.resolve("empty.git").toString();
      Git.run(scratch, Map.of(), List.of("init", "--quiet", "--bare", empty));
      return list(folder, List.of("--git-dir=" + empty, "--work-tree=."))
          .orElseThrow(() -> new IOException("git failed"));
    } catch (IOException e) {
      if (Stream.iterate(folder, Objects::nonNull, Path::getParent)
          .anyMatch(around -> Files.exists(around.resolve(".git")))) {
        throw new InputException(
            folder
                + ": it is in a git repository, and git cannot be run to say what it ignores; put git on the PATH, or hand in a zip",
            e);
      }
      return Set.of();
    }
  }

  private static Optional<Set<Path>> list(Path folder, List<String> options) throws IOException {
    return Git.run(folder, Map.of(), Stream.concat(options.stream(), LIST.stream()).toList())
        .map(
            names ->
                Stream.of(names.split("\0", -1))
                    .filter(name -> !name.isEmpty())
                    .map(name -> folder.resolve(name).normalize())
                    .collect(toSet()));
  }
}
