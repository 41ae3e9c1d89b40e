package terrarium.host.java.runtime;

import java.io.InputStream;
import java.io.PrintStream;
import java.security.SecureRandom;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Properties;
import java.util.Random;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.function.Function;
import java.util.logging.Logger;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import terrarium.match.StackTraces;

/**
 * What rewritten code calls. Each {@link SeatLoader} defines its own copy, and knows the seat. Most
 * methods stand in for the JDK's of the same name.
 */
public final class Hooks {
  private static final SeatLoader LOADER = (SeatLoader) Hooks.class.getClassLoader();

  private static final boolean[] READY = LOADER.statics().ready;

  private Hooks() {}

  public static void check() {
    LOADER.runtime().check();
  }

  public static void initialise(int number) throws Throwable {
    if (!READY[number]) {
      LOADER.statics().initialise(number);
    }
  }

  public static Object constant(Class<?> type, String name, int ordinal)
      throws ReflectiveOperationException {
    return LOADER.statics().constant(type, name, ordinal);
  }

  public static void own(Object thing) {
    LOADER.runtime().own(thing);
  }

  public static long seed() {
    return LOADER.runtime().globals().random().nextLong();
  }

  public static double random() {
    return LOADER.runtime().globals().random().nextDouble();
  }

  public static Random newRandom() {
    return new Random(seed());
  }

  public static Random current() {
    return LOADER.runtime().globals().sharedRandom();
  }

  public static RandomGenerator getDefault() {
    return newRandom();
  }

  public static SecureRandom getInstanceStrong() {
    return new SeededSecureRandom(seed());
  }

  public static SecureRandom getInstance(String algorithm) {
    return getInstanceStrong();
  }

  public static UUID randomUUID() {
    return new UUID(seed(), seed());
  }

  public static void shuffle(List<?> list) {
    Collections.shuffle(list, current());
  }

  public static PrintStream out() {
    return LOADER.runtime().globals().out;
  }

  public static PrintStream err() {
    return LOADER.runtime().globals().err;
  }

  public static InputStream in() {
    return LOADER.runtime().globals().in;
  }

  public static void setOut(PrintStream stream) {
    LOADER.runtime().globals().out = stream;
  }

  public static void setErr(PrintStream stream) {
    LOADER.runtime().globals().err = stream;
  }

  public static void setIn(InputStream stream) {
    LOADER.runtime().globals().in = stream;
  }

  public static void printStackTrace(Throwable thrown) {
    err().println(thrown + StackTraces.frames(thrown.getStackTrace()));
  }

  public static Logger getLogger(String name) {
    return LOADER.runtime().globals().logger(name);
  }

  public static Logger getGlobal() {
    return getLogger(Logger.GLOBAL_LOGGER_NAME);
  }

  public static Logger getAnonymousLogger() {
    return getLogger("anonymous");
  }

  public static void willChangeDefaults() {
    LOADER.runtime().globals().willChangeDefaults();
  }

  public static Properties getProperties() {
    return LOADER.runtime().globals().allProperties();
  }

  public static void setProperties(@Nullable Properties properties) {
    LOADER.runtime().globals().setProperties(properties);
  }

  public static @Nullable String getProperty(String key) {
    return LOADER.runtime().globals().property(key);
  }

  public static @Nullable String getProperty(String key, @Nullable String fallback) {
    String value = getProperty(key);
    return value == null ? fallback : value;
  }

  public static @Nullable String setProperty(String key, String value) {
    return (String) LOADER.runtime().globals().properties().setProperty(key, value);
  }

  public static @Nullable String clearProperty(String key) {
    return (String) LOADER.runtime().globals().properties().remove(key);
  }

  public static boolean getBoolean(String key) {
    return Boolean.parseBoolean(getProperty(key));
  }

  public static @Nullable Integer getInteger(String key) {
    return number(key, Integer::decode).orElse(null);
  }

  public static Integer getInteger(String key, int fallback) {
    return number(key, Integer::decode).orElse(fallback);
  }

  public static Long getLong(String key, long fallback) {
    return number(key, Long::decode).orElse(fallback);
  }

  private static <N> Optional<N> number(String key, Function<String, N> parser) {
    try {
      return Optional.ofNullable(getProperty(key)).map(parser);
    } catch (NumberFormatException e) {
      return Optional.empty();
    }
  }

  public static void setDefaultUncaughtExceptionHandler(Thread.UncaughtExceptionHandler handler) {
    LOADER.runtime().globals().uncaught = handler;
  }

  /**
   * The player's code is stopped long before the JVM ends, and the hook would only hold its memory.
   */
  public static void addShutdownHook(Runtime unused, Thread hook) {}

  public static void exit(int status) {
    LOADER.runtime().exit(status);
  }

  public static void exit(Runtime unused, int status) {
    LOADER.runtime().exit(status);
  }

  public static void halt(Runtime unused, int status) {
    LOADER.runtime().exit(status);
  }

  /** As the original, but an interrupt ends the wait. */
  public static Object join(CompletableFuture<?> future) throws InterruptedException {
    try {
      return future.get();
    } catch (ExecutionException failed) {
      return future.join();
    }
  }
}
