package terrarium.cli.experiments;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import terrarium.cli.options.ResultText;
import terrarium.export.CommandText;
import terrarium.game.Games;
import terrarium.replay.OutputFile;
import terrarium.replay.Replay;

/** Copies the replays that are worth a look to where they outlast the command. */
record KeptReplays(Path folder, Games games) {
  /** The name ends in a hash, so that one run never replaces another's. */
  Path keep(Path replay, String label) throws IOException {
    return OutputFile.write(
        folder.resolve(
            label + "-" + replay.getFileName().toString().substring(0, 6) + Replay.SUFFIX),
        Files.readAllBytes(replay));
  }

  /** The command that opens them, which works from the same folder. */
  String viewCommand(List<Path> replays, String... options) {
    return ResultText.self()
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
