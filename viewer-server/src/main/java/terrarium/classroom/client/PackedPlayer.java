package terrarium.classroom.client;

import static java.util.Objects.requireNonNull;

import java.io.BufferedOutputStream;
import java.io.File;
import java.io.IOException;
import java.net.HttpURLConnection;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import terrarium.classroom.Limits;
import terrarium.game.Games;
import terrarium.game.InputException;
import terrarium.host.Host;
import terrarium.host.PlayerSpec;
import terrarium.host.files.Archive;
import terrarium.host.files.GitRevision;
import terrarium.host.files.PlayerPaths;

/**
 * A player's files, as the one file that is handed in.
 *
 * @param entry the player's path in an archive; empty if it is the whole
 * @param contents the names of what was packed here
 * @param leftOut the names of what git ignores, or a link leads out to
 */
public record PackedPlayer(
    Path file, String name, String entry, List<String> contents, List<String> leftOut) {
  /** Packs a player. One that does not load here is sent all the same, for the server to judge. */
  public static PackedPlayer of(String typed, String game, Games games, Path scratch)
      throws IOException {
    if (Host.isProgram(typed)) {
      throw new InputException(
          "a command cannot be handed in; give the player's file, folder or archive, such as bot.py");
    }
    Path path =
        (GitRevision.isOne(typed) ? GitRevision.locate(typed, Path.of("")) : Path.of(typed))
            .toAbsolutePath()
            .normalize();
    Optional<Path> archive = Archive.on(path);
    if (archive.isPresent()) {
      return asItIs(archive.get(), slashed(archive.get().relativize(path)));
    }
    if (!Files.exists(path)) {
      throw new InputException(typed + ": no such file or folder; check the path");
    }
    PlayerPaths paths = pathsOf(path, game, games);
    if (paths.folder().isEmpty() && paths.named().equals(List.of(path))) {
      return asItIs(path, "");
    }
    Path home = PlayerPaths.folderOf(path).orElseThrow();
    Set<Path> ignored = GitRevision.isOne(typed) ? Set.of() : GitIgnored.in(home, scratch);
    SentFiles sent =
        Files.isDirectory(path)
            ? SentFiles.ofFolder(path, paths, ignored)
            : SentFiles.ofFile(path, paths, ignored);
    if (sent.files().isEmpty()) {
      throw new InputException(
          typed
              + ": it has no files but what git ignores or a link leads out to; give the player's own file or folder");
    }
    PackedPlayer packed = zipped(path, sent.files(), scratch.resolve("player.zip"));
    return new PackedPlayer(
        packed.file(),
        packed.name(),
        packed.entry(),
        packed.contents(),
        sent.leftOut().stream().map(left -> slashed(home.relativize(left))).toList());
  }

  private static PlayerPaths pathsOf(Path path, String game, Games games) {
    try {
      return new Host(games).pathsOf(games.named(game), new PlayerSpec("", path.toString()));
    } catch (InputException e) {
      return new PlayerPaths(
          PlayerPaths.Kind.OTHER_FILE, List.of(), List.of(path), PlayerPaths.folderOf(path));
    }
  }

  private static PackedPlayer asItIs(Path file, String entry) {
    return new PackedPlayer(file, String.valueOf(file.getFileName()), entry, List.of(), List.of());
  }

  private static PackedPlayer zipped(Path player, List<Path> files, Path zip) throws IOException {
    if (files.equals(List.of(player))) {
      return asItIs(player, "");
    }
    if (files.stream().mapToLong(file -> file.toFile().length()).sum() > 4 * Limits.HAND_IN_BYTES) {
      throw new Refusal(
          HttpURLConnection.HTTP_ENTITY_TOO_LARGE,
          "The files in the player's folder are too large to hand in; give it a folder of its own.");
    }
    // The player's own folder is in the archive by name, since a course's package is named after
    // it.
    Path own = PlayerPaths.folderOf(player).orElseThrow();
    Path root = Objects.requireNonNullElse(own.getParent(), own);
    for (Path file : files) {
      while (!file.startsWith(root)) {
        root = requireNonNull(root.getParent());
      }
    }
    List<String> contents = new ArrayList<>();
    try (ZipOutputStream out =
        new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(zip)))) {
      for (Path file : files) {
        contents.add(slashed(root.relativize(file)));
        out.putNextEntry(new ZipEntry(slashed(root.relativize(file))));
        Files.copy(file, out);
      }
    }
    return new PackedPlayer(
        zip, own.getFileName() + ".zip", slashed(root.relativize(player)), contents, List.of());
  }

  private static String slashed(Path path) {
    return path.toString().replace(File.separatorChar, '/');
  }
}
