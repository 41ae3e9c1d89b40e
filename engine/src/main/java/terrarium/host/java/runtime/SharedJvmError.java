package terrarium.host.java.runtime;

import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/**
 * Something that all of a JVM's seats share has run out or been spoilt, and any of them may be the
 * cause. As when memory runs out, the match is played again with each seat in its own JVM.
 */
public final class SharedJvmError extends Error {
  private static final long serialVersionUID = 1;

  public SharedJvmError(String message) {
    super(message);
  }

  /** Has the JDK close the files that players left open, which it does once they are collected. */
  public static void reclaim() {
    System.gc();
    LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(500));
  }
}
