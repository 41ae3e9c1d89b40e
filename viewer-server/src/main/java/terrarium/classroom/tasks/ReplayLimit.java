package terrarium.classroom.tasks;

import java.io.OutputStream;
import org.apache.commons.io.output.ThresholdingOutputStream;
import terrarium.classroom.Limits;
import terrarium.game.InputException;

/** Stops a replay that is being written when it passes the limit on size. */
final class ReplayLimit {
  private ReplayLimit() {}

  static OutputStream on(OutputStream out) {
    return new ThresholdingOutputStream(
        (int) Limits.REPLAY_BYTES,
        passed -> {
          throw new InputException(
              "the replay passes the limit of " + Limits.REPLAY_BYTES / Limits.MIB + " MiB");
        },
        unused -> out);
  }
}
