package terrarium.host.java.runtime;

import java.io.InputStream;
import java.io.PrintStream;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import terrarium.match.StackTraces;

/**
 * What rewritten code calls. Each {@link SeatLoader} defines its own copy, so these statics belong
 * to one seat. Not part of the API.
 */
public final class Hooks {
  private static final SeatRuntime RUNTIME = ((SeatLoader) Hooks.class.getClassLoader()).runtime();
  private static final InputStream NO_INPUT = InputStream.nullInputStream();

  public static PrintStream out = RUNTIME.printer();
  public static PrintStream err = RUNTIME.printer();
  public static InputStream in = NO_INPUT;

  private static @Nullable Random shared;

  private Hooks() {}

  public static void check() {
    RUNTIME.check();
  }

  public static long seed() {
    return RUNTIME.random().nextLong();
  }

  public static double random() {
    return RUNTIME.random().nextDouble();
  }

  public static Random newRandom() {
    return new Random(seed());
  }

  public static Random current() {
    if (shared == null) {
      shared = newRandom();
    }
    return shared;
  }

  public static RandomGenerator getDefault() {
    return newRandom();
  }

  public static UUID randomUUID() {
    return new UUID(seed(), seed());
  }

  public static void shuffle(List<?> list) {
    Collections.shuffle(list, current());
  }

  public static void setOut(PrintStream stream) {
    out = stream;
  }

  public static void setErr(PrintStream stream) {
    err = stream;
  }

  public static void setIn(InputStream stream) {
    in = stream;
  }

  public static void printStackTrace(Throwable thrown) {
    err.println(thrown + StackTraces.frames(thrown.getStackTrace()));
  }

  public static void exit(int status) {
    RUNTIME.exit(status);
  }

  public static void exit(Runtime unused, int status) {
    RUNTIME.exit(status);
  }

  public static void halt(Runtime unused, int status) {
    RUNTIME.exit(status);
  }

  /** As the original, but an interrupt ends the wait. */
  public static Object join(CompletableFuture<?> future) throws InterruptedException {
    try {
      return future.get();
    } catch (ExecutionException failed) {
      return future.join();
    }
  }

  public static void own(Object threads) {
    RUNTIME.own(threads);
  }
}
