package terrarium.experiment;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import terrarium.export.CommandText;
import terrarium.game.Games;
import terrarium.replay.OutputFile;
import terrarium.replay.Replay;

/**
 * Copies the replays that are worth a look to where they outlast the command.
 *
 * @param launcher what the user types to start Terrarium
 */
public record KeptReplays(Path folder, Games games, String launcher) {
  /** The name ends in a hash, so that the same match is kept once. */
  public Path keep(Path replay, String label) throws IOException {
    Path target =
        folder.resolve(
            label + "-" + replay.getFileName().toString().substring(0, 6) + Replay.SUFFIX);
    if (Files.isRegularFile(target) && Files.mismatch(target, replay) < 0) {
      return target;
    }
    try (OutputFile copy = new OutputFile(target)) {
      Files.copy(replay, copy.stream());
      return copy.commitUnderFreeName();
    }
  }

  /** The command that opens them, which works from the same folder. */
  String viewCommand(List<Path> replays, String... options) {
    return launcher
        + " view "
        + Stream.of(
                replays.stream().map(Path::toString),
                Stream.of(options),
                games.jars().stream().flatMap(jar -> Stream.of("--game-path", jar.toString())))
            .flatMap(words -> words)
            .map(CommandText::quote)
            .collect(joining(" "));
  }
}
