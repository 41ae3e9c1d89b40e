package terrarium.classroom.tasks;

import java.io.IOException;
import java.io.OutputStream;
import org.apache.commons.io.output.ThresholdingOutputStream;
import terrarium.classroom.Limits;

/** Stops a replay that is being written when it passes the limit on size. */
final class ReplayLimit {
  private ReplayLimit() {}

  static OutputStream on(OutputStream out) {
    return new ThresholdingOutputStream(
        (int) Limits.REPLAY_BYTES,
        passed -> {
          throw new IOException(
              "the replay passes the limit of " + Limits.REPLAY_BYTES / Limits.MIB + " MiB");
        },
        unused -> out);
  }
}
