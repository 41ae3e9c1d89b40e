package terrarium.fuzz;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import terrarium.export.StateJson;
import terrarium.game.InputException;
import terrarium.replay.Replay;

/**
 * Writes the inputs that a replay target has kept as replay files, for the browser's reader. Beside
 * each one that Java reads to its end go the states that Java saw. Its arguments are the fuzzer's.
 */
public final class CorpusFiles {
  private CorpusFiles() {}

  public static void main(String[] args) throws IOException {
    ReplayTarget target = (ReplayTarget) Targets.ALL.get(args[0]);
    Path folder = Path.of(args[1]);
    target.examples(folder.resolve("scratch"));
    Path replays = Files.createDirectories(folder.resolve("replays"));
    try (Stream<Path> inputs = Files.list(folder.resolve("corpus"))) {
      for (Path input : inputs.toList()) {
        Path file = replays.resolve(input.getFileName() + Replay.SUFFIX);
        target.write(Files.readAllBytes(input), file);
        Files.write(Path.of(file + ".jsonl"), statesOf(file));
      }
    }
  }

  private static byte[] statesOf(Path file) {
    ByteArrayOutputStream states = new ByteArrayOutputStream();
    try (Replay replay = Replay.open(file)) {
      if (!replay.header().thin() && replay.lastTick() <= ReplayTarget.MOST_TICKS) {
        StateJson.writeAll(replay.stored(), tick -> tick % 7 == 0, states);
      }
      return states.toByteArray();
    } catch (InputException refused) {
      return new byte[0];
    }
  }
}
