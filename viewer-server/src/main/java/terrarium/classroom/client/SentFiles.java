package terrarium.classroom.client;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import terrarium.classroom.ClassFolder;
import terrarium.game.TextFile;
import terrarium.host.files.PlayerFiles;
import terrarium.host.files.PlayerPaths;
import terrarium.host.python.PythonEntry;
import terrarium.tournament.run.TournamentFolder;

/** Chooses the files that are handed in for a player. */
final class SentFiles {
  private final Path home;
  private final Set<Path> gitIgnored;
  private final NavigableSet<Path> files = new TreeSet<>();
  private final NavigableSet<Path> leftOut = new TreeSet<>();

  private SentFiles(Path home, Set<Path> gitIgnored) {
    this.home = home;
    this.gitIgnored = gitIgnored;
  }

  /** All of a folder, and what its player is compiled from or imports. */
  static SentFiles ofFolder(Path folder, PlayerPaths paths, Set<Path> gitIgnored)
      throws IOException {
    SentFiles sent = new SentFiles(folder, gitIgnored);
    PlayerFiles.of(paths, List.of(), path -> isNoPlayers(path) || !sent.mayGo(path))
        .files()
        .values()
        .stream()
        .filter(sent::staysInside)
        .forEach(sent.files::add);
    for (Path entry : paths.named()) {
      if (PythonEntry.isScript(entry) && sent.files.contains(entry)) {
        sent.files.addAll(ofFile(entry, paths, gitIgnored).files);
      }
    }
    return sent;
  }

  /** One file, what it imports, and the files that those name. */
  static SentFiles ofFile(Path entry, PlayerPaths paths, Set<Path> gitIgnored) throws IOException {
    Path home = entry.resolveSibling("");
    SentFiles sent = new SentFiles(home, gitIgnored);
    List<Path> folders =
        new ArrayList<>(List.of(home, home.resolve("res"), home.resolve("resources")));
    paths.named().stream().filter(Files::isDirectory).forEach(folders::add);
    Deque<Path> unread = new ArrayDeque<>(List.of(entry));
    paths.named().stream()
        .filter(file -> Files.isRegularFile(file) && !file.equals(entry) && sent.staysInside(file))
        .forEach(unread::add);
    while (!unread.isEmpty()) {
      Path file = unread.pop();
      if (sent.files.add(file) && endingOf(file).equalsIgnoreCase(endingOf(entry))) {
        String source = SourceReferences.withoutComments(textOf(file), endingOf(file));
        folders.add(file.resolveSibling(""));
        SourceReferences.quotedIn(source, folders.stream().distinct().toList()).stream()
            .filter(sent::mayGo)
            .forEach(unread::add);
        if (PythonEntry.isScript(file)) {
          SourceReferences.importedBy(file, source, home).stream()
              .filter(sent::staysInside)
              .forEach(unread::add);
        }
      }
    }
    return sent;
  }

  List<Path> files() {
    return List.copyOf(files);
  }

  /** What git ignores or a link leads out to, and would otherwise have gone. */
  List<Path> leftOut() {
    return leftOut.stream().filter(path -> !files.contains(path)).toList();
  }

  private static String endingOf(Path file) {
    return FilenameUtils.getExtension(String.valueOf(file.getFileName()));
  }

  /** Whatever is wrong with the text is for the server's check to say. */
  private static String textOf(Path file) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      return new String(in.readNBytes(TextFile.MAX_BYTES), UTF_8).replace("\uFEFF", "");
    }
  }

  private static boolean isNoPlayers(Path path) {
    return ClassFolder.holdsOne(path)
        || new TournamentFolder(path).isTournament()
        || String.valueOf(path.getFileName()).matches("terrarium-(sources|javadoc)\\.jar");
  }

  private boolean mayGo(Path path) {
    if (isIgnored(path) || isIgnored(targetOf(path))) {
      leftOut.add(path);
      return false;
    }
    return staysInside(path);
  }

  private boolean isIgnored(Path path) {
    return Stream.iterate(path, part -> part != null && !part.equals(home), Path::getParent)
        .anyMatch(gitIgnored::contains);
  }

  /** Where its links lead, written from the player's folder as that was given. */
  private Path targetOf(Path path) {
    try {
      return home.resolve(home.toRealPath().relativize(path.toRealPath())).normalize();
    } catch (IOException leadsNowhere) {
      return path;
    }
  }

  /** What lies beside the player's folder, as another group's package does, has a wider bound. */
  private boolean staysInside(Path path) {
    Path bound = home;
    while (!path.startsWith(bound)) {
      bound = requireNonNull(bound.getParent());
    }
    try {
      if (path.toRealPath().startsWith(bound.toRealPath())) {
        return true;
      }
    } catch (IOException ignored) {
      // A link that leads nowhere is left out too.
    }
    leftOut.add(path);
    return false;
  }
}
