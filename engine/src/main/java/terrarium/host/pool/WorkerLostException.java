package terrarium.host.pool;

/** A request took its worker down, as running out of memory or time does. */
public final class WorkerLostException extends Exception {
  private static final long serialVersionUID = 1;

  public WorkerLostException(String cause) {
    super(cause);
  }

  public String reason() {
    return String.valueOf(getMessage());
  }
}
