package terrarium.export;

import java.io.IOException;
import java.nio.file.Path;
import terrarium.game.Games;
import terrarium.replay.Outcome;
import terrarium.replay.OutputFile;
import terrarium.replay.Replay;
import terrarium.rerun.Verdict;
import terrarium.rerun.Verifier;

/**
 * A valid file made from a cut or damaged one.
 *
 * @param verdict of the file that was written
 */
public record Repair(Outcome outcome, Verdict verdict) {

  /**
   * Writes the ticks up to the first gap, which verify in full, or with {@code keepGaps} every tick
   * that can be read. A result that fails a check is not kept.
   */
  public static Repair of(Replay damaged, Path target, boolean keepGaps, Games games)
      throws IOException {
    ReplayCopier copier = new ReplayCopier(damaged, games).asThin(damaged.header().thin());
    if (!keepGaps && !damaged.missing().isEmpty() && damaged.lastTick() >= 0) {
      int firstMissing = damaged.missing().get(0).first();
      if (firstMissing > 0) {
        copier.endingAt(firstMissing - 1);
      }
    }
    try (OutputFile file = new OutputFile(target)) {
      Outcome outcome = copier.writeTo(file.stream());
      Verdict verdict;
      try (Replay written = Replay.open(file.temporary())) {
        verdict = Verifier.verify(written, games);
      }
      if (!verdict.hasFailure()) {
        file.commit();
      }
      return new Repair(outcome, verdict);
    }
  }
}
