package terrarium.host.clock;

import java.util.function.Consumer;

/**
 * A Java player has the match's thread and cannot be made to give it back, so only ending the JVM
 * ends it.
 */
public final class UnstoppablePlayerException extends RuntimeException {
  private static final long serialVersionUID = 1;

  public UnstoppablePlayerException(String message) {
    super(message);
  }

  /** Has this JVM call a handler when that happens, from the watchdog's thread. */
  public static void handleWith(Consumer<String> handler) {
    Thread.setDefaultUncaughtExceptionHandler(
        (thread, thrown) -> {
          if (thrown instanceof UnstoppablePlayerException) {
            handler.accept(String.valueOf(thrown.getMessage()));
          } else {
            thrown.printStackTrace();
          }
        });
  }
}
