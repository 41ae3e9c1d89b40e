package terrarium.match;

import terrarium.world.FaultCause;

/** A player's failure to decide. The message goes in the seat's notes, and is private. */
public final class Fault extends Exception {
  private static final long serialVersionUID = 1;
  private static final String DEBUGGER =
      "it started Python's debugger, which cannot be used in a match, and was ended. Debug that moment with the Python package:\n";

  private final FaultCause faultCause;

  public Fault(FaultCause cause, String message) {
    super(message, null, false, false);
    this.faultCause = cause;
  }

  /** A controller does not know the tick, so {@link #atTick} fills that in. */
  public static Fault ofPythonsDebugger(int seat) {
    return new Fault(
        FaultCause.EXIT,
        DEBUGGER + "terrarium.read(FILE).moment(tick=N, seat=" + seat + ").ask(decide)");
  }

  /** It goes by the message, which is all that a seat in another JVM sends. */
  Fault atTick(int tick) {
    String message = String.valueOf(getMessage());
    return message.startsWith(DEBUGGER)
        ? new Fault(faultCause, message.replace("tick=N", "tick=" + tick))
        : this;
  }

  public FaultCause faultCause() {
    return faultCause;
  }
}
