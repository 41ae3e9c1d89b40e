package terrarium.world;

import java.util.stream.Stream;

/** Why a player failed to decide. Replays store the ordinal, so new causes go at the end. */
public enum FaultCause {
  EXCEPTION(false),
  STACK_OVERFLOW(false),
  BAD_REPLY(false),
  OUTPUT_FLOOD(false),
  HIDDEN_STATE(false),
  FAILED_START(true),
  HANG(true),
  TIME_BANK_SPENT(true),
  EXIT(true),
  OUT_OF_MEMORY(true);

  private final boolean fatal;

  FaultCause(boolean fatal) {
    this.fatal = fatal;
  }

  /** Whether the seat does nothing for the rest of the match. */
  public boolean isFatal() {
    return fatal;
  }

  /** The same by its label in a replay, which a later release may have added. */
  @Internal
  public static boolean isFatal(String label) {
    return Stream.of(values())
        .anyMatch(cause -> cause.fatal && cause.name().equalsIgnoreCase(label));
  }
}
