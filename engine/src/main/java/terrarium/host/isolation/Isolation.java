package terrarium.host.isolation;

/** How far a player is kept apart. All three give the same game. */
public enum Isolation {
  /** Java players run in the match's own JVM. */
  SHARED,
  /** Each Java seat has a JVM of its own. */
  PROCESS,
  /** Players, and their compiling, run under bubblewrap. */
  SANDBOX
}
