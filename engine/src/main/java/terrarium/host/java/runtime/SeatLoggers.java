package terrarium.host.java.runtime;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.OutputStream;
import java.io.PrintStream;
import java.util.HashMap;
import java.util.Map;
import java.util.logging.ConsoleHandler;
import java.util.logging.Formatter;
import java.util.logging.Level;
import java.util.logging.LogRecord;
import java.util.logging.Logger;
import terrarium.match.StackTraces;

/** One seat's own tree of java.util.logging, which writes to its log and gives no times. */
final class SeatLoggers {
  private static final class SeatLogger extends Logger {
    SeatLogger(String name) {
      super(name, null);
    }
  }

  private static final class OneLine extends Formatter {
    @Override
    public String format(LogRecord record) {
      Throwable thrown = record.getThrown();
      return record.getLevel()
          + ": "
          + formatMessage(record)
          + (thrown == null ? "" : "\n" + StackTraces.describe(thrown))
          + "\n";
    }
  }

  private final Map<String, Logger> loggers = new HashMap<>();

  SeatLoggers(OutputStream log) {
    ConsoleHandler handler =
        new ConsoleHandler() {

          @Override
          public synchronized void publish(LogRecord record) {
            if (isLoggable(record)) {
              new PrintStream(log, true, UTF_8).print(getFormatter().format(record));
            }
          }
        };
    handler.setFormatter(new OneLine());
    Logger root = new SeatLogger("");
    root.setLevel(Level.INFO);
    root.addHandler(handler);
    loggers.put("", root);
  }

  Logger named(String name) {
    Logger logger = loggers.get(name);
    if (logger == null) {
      logger = new SeatLogger(name);
      logger.setParent(named(name.substring(0, Math.max(0, name.lastIndexOf('.')))));
      loggers.put(name, logger);
    }
    return logger;
  }
}
