package terrarium.host.process;

import java.util.concurrent.locks.LockSupport;

/** Tells whether this JVM is ending, in which case its players are being killed. */
public final class Shutdown {
  private static final Thread NO_HOOK = new Thread(() -> {});

  private Shutdown() {}

  public static boolean hasBegun() {
    try {
      Runtime.getRuntime().removeShutdownHook(NO_HOOK);
      return false;
    } catch (IllegalStateException begun) {
      return true;
    }
  }

  /**
   * Never returns in a JVM that is ending, so that what the ending did is not taken for a result.
   */
  public static void blockIfBegun() {
    while (hasBegun()) {
      LockSupport.park();
    }
  }
}
