package terrarium.export;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import terrarium.game.InputException;
import terrarium.replay.OutputFile;
import terrarium.replay.Replay;
import terrarium.tournament.run.TournamentFolder;

/**
 * The folder that {@code share} writes to. It lists its copies, so that the next can take their
 * place.
 */
record CopiesFolder(Path root) {
  private static final String LIST = ".shared";

  /**
   * Removes an earlier copy, which may have kept more.
   *
   * @param forced whether to go on beside replays and plans that are no earlier copy. They stay,
   *     unless a copy has the same name
   * @throws InputException if the folder holds such a file
   */
  void clearFor(SharedFolder next, boolean forced) throws IOException {
    Path list = root.resolve(LIST);
    Set<Path> earlier =
        Files.exists(list)
            ? Files.readAllLines(list).stream().map(root::resolve).collect(Collectors.toSet())
            : Set.of();
    List<Path> held = heldFiles();
    List<Path> others =
        held.stream().filter(file -> !earlier.contains(file) && !isLoss(file)).toList();
    if (!others.isEmpty() && !forced) {
      throw new InputException(
          root
              + ": it holds "
              + root.relativize(others.get(0))
              + ", which is not from an earlier 'share' and may be private; move it away, give -o a new folder, or add --force to share beside it");
    }
    for (Path file : held) {
      if (earlier.contains(file) || others.isEmpty()) {
        Files.delete(file);
      }
    }
    Stream<Path> copies = next.copies().stream().map(SharedFolder.Copy::target);
    Stream<Path> plans =
        next.tournaments().stream()
            .map(tournament -> tournament.target().resolve(TournamentFolder.PLAN));
    OutputFile.write(
        list,
        Stream.concat(copies, plans)
            .map(file -> root.relativize(file) + "\n")
            .collect(joining())
            .getBytes(UTF_8));
  }

  private List<Path> heldFiles() throws IOException {
    if (!Files.isDirectory(root)) {
      return List.of();
    }
    try (Stream<Path> files = Files.walk(root.resolve("."))) {
      return files
          .map(file -> root.resolve(root.resolve(".").relativize(file)))
          .filter(
              file ->
                  file.toString().endsWith(Replay.SUFFIX)
                      || file.endsWith(TournamentFolder.PLAN)
                      || isLoss(file))
          .toList();
    }
  }

  private static boolean isLoss(Path file) {
    return TournamentFolder.folderHolding(file).isPresent()
        && file.toString().endsWith(TournamentFolder.FAILURE_SUFFIX);
  }
}
