package terrarium.host.files;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import terrarium.game.InputException;
import terrarium.game.Sha256;
import terrarium.game.TextFile;

/**
 * All that decides how a player plays: its words, and every file in its folder.
 *
 * @param files absolute, by the name that each has from the player's folder
 */
public record PlayerFiles(List<String> words, SortedMap<String, Path> files) {
  private static final int MAX_FILES = 20_000;
  private static final long MAX_BYTES = 512 << 20;
  private static final Pattern LEFTOVER =
      Pattern.compile(
          "\\..*|__pycache__|node_modules|terrarium\\.jar|nohup\\.out|.*\\.(log|replay\\.zst|partial)|.*~");

  /** The sources that matter are among a Java player's named files. */
  private static final Pattern NOT_READ_BY_JAVA =
      Pattern.compile("target|build|out|.*\\.(java|class)");

  /**
   * Lists a player's files.
   *
   * @param chosen files and folders that stand in for the player's folder, unless there are none
   * @param isLeftOut what belongs to no player, though it may lie in one's folder
   */
  public static PlayerFiles of(PlayerPaths player, List<Path> chosen, Predicate<Path> isLeftOut) {
    List<Path> roots =
        chosen.isEmpty()
            ? player.all()
            : Stream.concat(player.named().stream().filter(Files::isRegularFile), chosen.stream())
                .toList();
    Predicate<Path> isSkipped =
        isLeftOut
            .or(path -> matches(LEFTOVER, path) || Files.exists(path.resolve("pyvenv.cfg")))
            .or(
                path ->
                    player.kind() == PlayerPaths.Kind.JAVA_SOURCE
                        && matches(NOT_READ_BY_JAVA, path));
    SortedMap<String, Path> files = new TreeMap<>();
    for (Path root : roots) {
      Path home = player.folder().orElse(roots.get(0));
      for (Path file : walk(root.toAbsolutePath().normalize(), isSkipped)) {
        files.put(
            (file.getRoot().equals(home.getRoot()) ? home.relativize(file) : file)
                .toString()
                .replace('\\', '/'),
            file);
      }
    }
    return new PlayerFiles(player.words(), files);
  }

  private static boolean matches(Pattern names, Path path) {
    return names.matcher(String.valueOf(path.getFileName())).matches();
  }

  private static List<Path> walk(Path root, Predicate<Path> isSkipped) {
    List<Path> found = new ArrayList<>();
    SimpleFileVisitor<Path> visitor =
        new SimpleFileVisitor<>() {
          private long bytes;

          @Override
          public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
            return folder.equals(root) || !isSkipped.test(folder)
                ? FileVisitResult.CONTINUE
                : FileVisitResult.SKIP_SUBTREE;
          }

          @Override
          public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
            if (attributes.isRegularFile()
                && (file.equals(root) || (!isSkipped.test(file) && Files.isReadable(file)))) {
              found.add(file);
              bytes += attributes.size();
            }
            if (found.size() > MAX_FILES || bytes > MAX_BYTES) {
              throw new InputException(
                  root
                      + ": a player's files pass the limit of "
                      + MAX_FILES
                      + " files or 512 MiB; give it a folder of its own, or list its 'files:'");
            }
            return FileVisitResult.CONTINUE;
          }

          /**
           * What cannot be read, or is a link back to its own folder, is of no use to the player.
           */
          @Override
          public FileVisitResult visitFileFailed(Path file, IOException failure) {
            return FileVisitResult.CONTINUE;
          }
        };
    try {
      Files.walkFileTree(root, Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, visitor);
    } catch (IOException e) {
      throw InputException.unreadable(root, e);
    }
    return found;
  }

  /** The same player, with each file in another place. */
  public PlayerFiles moved(UnaryOperator<Path> place) {
    SortedMap<String, Path> copies = new TreeMap<>(files);
    copies.replaceAll((name, file) -> place.apply(file));
    return new PlayerFiles(words, copies);
  }

  /** A hash of the words and the files, whatever their line ends, and wherever their folder is. */
  public String fingerprint() {
    return Sha256.of(
        Stream.concat(
                words.stream(), files.entrySet().stream().map(file -> file.getKey() + hashOf(file)))
            .collect(joining("\0")));
  }

  /** A player that is one file has no name for it. */
  private static String hashOf(Map.Entry<String, Path> file) {
    return file.getKey().isEmpty() && Archive.isOne(file.getValue())
        ? Archive.unpack(file.getValue()).fingerprint()
        : hashOf(file.getValue());
  }

  private static String hashOf(Path file) {
    try {
      // This charset keeps every byte. A zero among them marks a file that is not text.
      String content =
          Files.size(file) > TextFile.MAX_BYTES
              ? "\0"
              : Files.readString(file, StandardCharsets.ISO_8859_1);
      return content.indexOf('\0') >= 0
          ? Sha256.of(file)
          : Sha256.of(content.replace("\r\n", "\n").replace('\r', '\n'));
    } catch (IOException e) {
      throw InputException.unreadable(file, e);
    }
  }
}
