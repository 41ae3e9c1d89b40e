package terrarium.host.files;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import terrarium.game.InputException;

/**
 * A player, or any file or folder, as it was committed, {@code git:REV:PATH}. The commit is checked
 * out in the cache.
 */
public final class GitRevision {
  private static final String PREFIX = "git:";

  /** A name such as HEAD keeps its meaning for the whole run, whatever is committed meanwhile. */
  private static final Map<List<Object>, Path> FOUND = new ConcurrentHashMap<>();

  private final String player;
  private final String revision;
  private final String path;

  private GitRevision(String player) {
    String[] parts = player.split(":", 3);
    if (parts.length < 3 || parts[1].isBlank() || parts[1].startsWith("-")) {
      throw new InputException(
          "write what was committed as git:REV:PATH, such as git:HEAD:bot, not '" + player + "'");
    }
    this.player = player;
    revision = parts[1];
    path = parts[2];
  }

  public static boolean isOne(String player) {
    return player.regionMatches(true, 0, PREFIX, 0, PREFIX.length());
  }

  /** The PATH of such a player, as typed. */
  public static String pathIn(String player) {
    return new GitRevision(player).path;
  }

  /** Where the committed copy is. PATH is from the base, as any other player's is. */
  public static Path locate(String player, Path base) {
    return FOUND.computeIfAbsent(
        List.of(player, base.toAbsolutePath().normalize()),
        key -> {
          try {
            return new GitRevision(player).copyFrom(base);
          } catch (IOException e) {
            throw new InputException(
                player
                    + ": "
                    + InputException.reason(e)
                    + "; it needs git on the PATH, and room in the cache",
                e);
          }
        });
  }

  private Path copyFrom(Path base) throws IOException {
    Path wanted = base.resolve(path).toAbsolutePath().normalize();
    Path near =
        Stream.iterate(wanted, Objects::nonNull, Path::getParent)
            .filter(Files::isDirectory)
            .findFirst()
            .orElseThrow();
    Path top =
        Path.of(
                git(
                    near,
                    Map.of(),
                    wanted + " is in no git repository",
                    "rev-parse",
                    "--show-toplevel"))
            .toRealPath();
    String tree =
        git(
            top,
            Map.of(),
            "there is no commit " + revision + "; see 'git log'",
            "rev-parse",
            "--verify",
            revision + "^{tree}");
    Path copy =
        checkOut(top, tree)
            .resolve(top.relativize(near.toRealPath()))
            .resolve(near.relativize(wanted))
            .normalize();
    if (!Files.exists(copy)) {
      throw new InputException(
          player
              + ": "
              + revision
              + " has no "
              + path
              + "; commit it first, or give the name that it had then");
    }
    return copy;
  }

  /**
   * All of the tree, since a player may use what lies beside it. The user's index is not touched.
   */
  private Path checkOut(Path top, String tree) throws IOException {
    Path home = Cache.ofThisUser().entry("git", tree);
    if (!Files.exists(home)) {
      Path partial = Files.createTempDirectory(home.resolveSibling(""), "partial");
      try {
        Path files = Files.createDirectory(partial.resolve("files"));
        Map<String, String> index = Map.of("GIT_INDEX_FILE", partial.resolve("index").toString());
        String failure = "git could not check it out";
        git(top, index, failure, "read-tree", tree);
        git(top, index, failure, "checkout-index", "--all", "--prefix=" + files + "/");
        // It fails if another process has checked out the same commit first.
        files.toFile().renameTo(home.toFile());
      } finally {
        PrivateFolder.delete(partial);
      }
    }
    return home.toRealPath();
  }

  private String git(Path folder, Map<String, String> variables, String failure, String... words)
      throws IOException {
    return Git.run(folder, variables, List.of(words))
        .orElseThrow(() -> new InputException(player + ": " + failure))
        .strip();
  }
}
