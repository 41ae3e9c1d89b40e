package terrarium.host.java.runtime;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.InputStream;
import java.io.PrintStream;
import java.util.Locale;
import java.util.Properties;
import java.util.Random;
import java.util.TimeZone;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;
import terrarium.game.Rng;
import terrarium.match.LogStream;
import terrarium.player.Seat;

/** What one seat has in place of all that a JVM has only one of. */
public final class SeatGlobals {
  public PrintStream out;
  public PrintStream err;
  public InputStream in = InputStream.nullInputStream();
  public Thread.@Nullable UncaughtExceptionHandler uncaught;

  private final Seat seat;
  private final LogStream log;
  private @Nullable Random sharedRandom;
  private @Nullable Properties properties;
  private @Nullable SeatLoggers loggers;
  private volatile @Nullable Defaults jvms;
  private @Nullable Defaults own;

  /** The JDK reads these for itself, so a seat's own must be put in place while it decides. */
  private record Defaults(Locale locale, Locale display, Locale format, TimeZone zone) {
    static Defaults now() {
      return new Defaults(
          Locale.getDefault(),
          Locale.getDefault(Locale.Category.DISPLAY),
          Locale.getDefault(Locale.Category.FORMAT),
          TimeZone.getDefault());
    }

    void apply() {
      Locale.setDefault(locale);
      Locale.setDefault(Locale.Category.DISPLAY, display);
      Locale.setDefault(Locale.Category.FORMAT, format);
      TimeZone.setDefault(zone);
    }
  }

  SeatGlobals(Seat seat) {
    this.seat = seat;
    log = new LogStream(seat);
    out = new PrintStream(log, false, UTF_8);
    err = out;
  }

  public Rng random() {
    return seat.random();
  }

  public synchronized Random sharedRandom() {
    if (sharedRandom == null) {
      sharedRandom = new Random(random().nextLong());
    }
    return sharedRandom;
  }

  /** A copy of the JVM's, with the seat's settings. */
  public synchronized Properties properties() {
    if (properties == null) {
      properties = (Properties) System.getProperties().clone();
      properties.putAll(seat.settings().values());
    }
    return properties;
  }

  public @Nullable String property(String key) {
    seat.settings().markRead(key);
    return properties().getProperty(key);
  }

  /** For a player that takes them all, and may then read any. */
  public Properties allProperties() {
    seat.settings().values().keySet().forEach(seat.settings()::markRead);
    return properties();
  }

  public synchronized void setProperties(@Nullable Properties replacement) {
    properties = replacement;
  }

  public synchronized Logger logger(String name) {
    if (loggers == null) {
      loggers = new SeatLoggers(log);
    }
    return loggers.named(name);
  }

  /** The player is about to change the default locale or time zone. */
  public synchronized void willChangeDefaults() {
    if (jvms == null) {
      jvms = Defaults.now();
    }
  }

  public void beforeDecision() {
    if (own != null) {
      own.apply();
    }
  }

  public void afterDecision() {
    Defaults usual = jvms;
    if (usual != null) {
      own = Defaults.now();
      usual.apply();
    }
    log.endLine();
  }
}
