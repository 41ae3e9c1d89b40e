package terrarium.host.java.runtime;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.OutputStream;
import java.io.PrintStream;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import terrarium.match.StackTraces;

/**
 * Sends what the JDK prints for a player, as in {@code IO.println} or for an uncaught exception, to
 * the log of the seat whose thread it is.
 */
final class SeatOutput extends PrintStream {
  private SeatOutput(PrintStream real, Function<SeatGlobals, PrintStream> seats) {
    super(
        new OutputStream() {
          @Override
          public void write(int value) {
            write(new byte[] {(byte) value}, 0, 1);
          }

          @Override
          public void write(byte[] bytes, int offset, int length) {
            seatOf(Thread.currentThread()).map(seats).orElse(real).write(bytes, offset, length);
          }

          @Override
          public void flush() {
            real.flush();
          }
        },
        true,
        UTF_8);
  }

  private record Uncaught(Thread.@Nullable UncaughtExceptionHandler others)
      implements Thread.UncaughtExceptionHandler {
    @Override
    public void uncaughtException(Thread thread, Throwable thrown) {
      SeatGlobals seat = seatOf(thread).orElse(null);
      Thread.UncaughtExceptionHandler handler = seat == null ? others : seat.uncaught;
      if (thrown instanceof SeatRuntime.Stop) {
        return;
      }
      if (handler != null) {
        handler.uncaughtException(thread, thrown);
      } else if (seat != null) {
        seat.err.println("A thread of its own threw " + StackTraces.describe(thrown));
      } else {
        thrown.printStackTrace();
      }
    }
  }

  static synchronized void install() {
    if (!(System.out instanceof SeatOutput)) {
      System.setOut(new SeatOutput(System.out, seat -> seat.out));
    }
    if (!(System.err instanceof SeatOutput)) {
      System.setErr(new SeatOutput(System.err, seat -> seat.err));
    }
    if (!(Thread.getDefaultUncaughtExceptionHandler() instanceof Uncaught)) {
      Thread.setDefaultUncaughtExceptionHandler(
          new Uncaught(Thread.getDefaultUncaughtExceptionHandler()));
    }
  }

  private static Optional<SeatGlobals> seatOf(Thread thread) {
    return thread.getContextClassLoader() instanceof SeatLoader loader
        ? Optional.of(loader.runtime().globals())
        : Optional.empty();
  }

  /** A player that closes its output must not close everyone's. */
  @Override
  public void close() {}
}
