package terrarium.host.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import terrarium.game.InputException;
import terrarium.game.Sha256;

/**
 * The hash by which release 1 knew a player that is a file or a folder. It serves only to recognise
 * an unchanged player in a folder of that release, so it can never change.
 */
public final class Release1Fingerprint {
  private static final int MAX_FILES = 5000;
  private static final int MAX_SCRIPT_BYTES = 1 << 20;
  private static final Pattern LEFTOVER =
      Pattern.compile(
          "\\..*|target|build|out|replays|node_modules|__pycache__|terrarium\\.jar|.*\\.(java|replay\\.zst|partial|log)|.*~");
  private static final Pattern IMPORT =
      Pattern.compile("(?m)^.*\\b(import|require|use|load)\\b.*$");

  private Release1Fingerprint() {}

  /** Of a player's compiled sources, if any, and then the path that names it. */
  public static String of(List<Path> roots) {
    Set<Path> found = new LinkedHashSet<>();
    roots.forEach(root -> collect(root.toAbsolutePath().normalize(), found));
    return Sha256.of(
        found.stream()
            .filter(file -> !file.toString().endsWith(".class"))
            .map(Sha256::of)
            .collect(joining("\0")));
  }

  private static void collect(Path path, Set<Path> found) {
    try {
      if (Files.isDirectory(path) && !Files.exists(path.resolve("plan.json"))) {
        entriesOf(path).forEach(entry -> collect(entry, found));
      } else if (Files.isRegularFile(path)
          && found.add(path)
          && Files.size(path) <= MAX_SCRIPT_BYTES) {
        mentionedBy(path).forEach(neighbour -> collect(neighbour, found));
      }
    } catch (IOException e) {
      throw InputException.unreadable(path, e);
    }
    if (found.size() > MAX_FILES) {
      throw new InputException(
          path
              + ": a player passes the limit of "
              + MAX_FILES
              + " files; give it a folder of its own");
    }
  }

  private static List<Path> mentionedBy(Path file) throws IOException {
    String text = new String(Files.readAllBytes(file), UTF_8);
    String imports = IMPORT.matcher(text).results().map(MatchResult::group).collect(joining("\n"));
    boolean isJava = file.toString().endsWith(".java");
    return entriesOf(requireNonNull(file.getParent())).stream()
        .filter(
            neighbour -> {
              String name = neighbour.getFileName().toString();
              String module = name.replaceFirst("\\.(py|js|mjs|rb|scm)$", "");
              return mentions(text, name + (Files.isDirectory(neighbour) ? "/" : ""))
                  || (!isJava && mentions(imports, module));
            })
        .toList();
  }

  private static boolean mentions(String text, String name) {
    return text.contains(name)
        && Pattern.compile(
                "(?<![\\w-])" + Pattern.quote(name) + (name.endsWith("/") ? "" : "(?![\\w-])"))
            .matcher(text)
            .find();
  }

  private static List<Path> entriesOf(Path folder) throws IOException {
    try (Stream<Path> entries = Files.list(folder)) {
      return entries
          .filter(entry -> !LEFTOVER.matcher(entry.getFileName().toString()).matches())
          .sorted()
          .toList();
    }
  }
}
