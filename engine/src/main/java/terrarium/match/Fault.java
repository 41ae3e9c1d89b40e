package terrarium.match;

import terrarium.world.FaultCause;

/** A player's failure to decide. The message goes in the seat's notes, and is private. */
public final class Fault extends Exception {
  private static final long serialVersionUID = 1;

  private final FaultCause faultCause;

  public Fault(FaultCause cause, String message) {
    super(message, null, false, false);
    this.faultCause = cause;
  }

  public FaultCause faultCause() {
    return faultCause;
  }
}
