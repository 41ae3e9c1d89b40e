package terrarium.host.pool;

import java.io.IOException;
import java.util.concurrent.ExecutionException;

/** Passes on what another thread threw. */
public final class Failures {
  private Failures() {}

  /** Throws the cause as it is, if it can be. The result is only there to be thrown. */
  public static RuntimeException rethrown(ExecutionException failure) throws IOException {
    if (failure.getCause() instanceof IOException io) {
      throw io;
    }
    if (failure.getCause() instanceof Error error) {
      throw error;
    }
    return failure.getCause() instanceof RuntimeException unchecked
        ? unchecked
        : new IllegalStateException(failure);
  }
}
