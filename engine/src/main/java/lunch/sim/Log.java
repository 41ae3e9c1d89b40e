package lunch.sim;

/** Writes to the seat's log. Each seat has its own copy, whose {@code System.out} is the seat's. */
public final class Log {
  private Log() {}

  public static void log(String text) {
    System.out.println(text);
  }

  public static void record(String text) {
    log(text);
  }
}
