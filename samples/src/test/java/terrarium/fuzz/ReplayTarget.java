package terrarium.fuzz;

import static terrarium.samples.Matches.GAMES;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import terrarium.export.ReplayCopier;
import terrarium.export.StateJson;
import terrarium.export.StateText;
import terrarium.game.InputException;
import terrarium.replay.Overview;
import terrarium.replay.Playback;
import terrarium.replay.Replay;
import terrarium.rerun.Rerun;
import terrarium.rerun.Verifier;
import terrarium.samples.Matches;

/** Makes a replay file of its input, and reads it as the commands do. */
abstract class ReplayTarget implements Target {
  /** A longer match is slow to read for a good reason. */
  static final int MOST_TICKS = 300;

  /** Where the fuzzer leaves the file that it is reading. */
  static final String NAME = "fuzz.replay.zst";

  abstract void write(byte[] input, Path file) throws IOException;

  /** Short matches of every game, full and thin, and files with faults, notes and a parent. */
  static List<Path> smallReplays(Path scratch) throws IOException {
    List<Path> files = new ArrayList<>();
    for (String name : List.of("eater", "fork", "violation")) {
      files.add(Path.of("frozen/release-1", name + Replay.SUFFIX));
    }
    String[][] matches = {
      {"lunch", "random", "time=30 monkeys=3 geese=3"},
      {"slather", "random", "max-turns=12"},
      {"garden", "random", "turns=4"},
      {"agentworld", "random", ""},
      {"ants", "forager", "rounds=25 world=ants/yard.world"}
    };
    for (String[] match : matches) {
      for (boolean thin : new boolean[] {false, true}) {
        Path file = scratch.resolve(match[0] + "-" + thin + Replay.SUFFIX);
        files.add(Matches.record(Matches.start(match[0], match[1], 1, match[2]), thin, file));
      }
    }
    return files;
  }

  @Override
  public void read(byte[] input, Path scratch) throws IOException {
    Path file = scratch.resolve(NAME);
    Files.deleteIfExists(file);
    write(input, file);
    attempt(() -> Overview.read(file));
    try (Replay replay = Replay.open(file)) {
      replay.damage();
      attempt(replay::checkNotes);
      if (replay.lastTick() <= MOST_TICKS) {
        OutputStream nowhere = OutputStream.nullOutputStream();
        attempt(() -> Verifier.verify(replay, GAMES));
        attempt(() -> new ReplayCopier(replay, GAMES).asThin(false).writeTo(nowhere));
        Playback playback = Rerun.playback(replay, GAMES);
        playback.seek(replay.lastTick());
        StateText.lines(playback.world());
        StateJson.write(playback.world(), nowhere);
      }
    }
  }

  private interface Step {
    void run() throws IOException;
  }

  /** One command's refusal must not keep the file from the others. */
  private static void attempt(Step step) throws IOException {
    try {
      step.run();
    } catch (InputException e) {
      Target.requireClear(e);
    }
  }
}
