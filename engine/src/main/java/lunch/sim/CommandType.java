package lunch.sim;

/** The six things that a person can do. */
public enum CommandType {
  MOVE_TO,
  TAKE_OUT,
  KEEP_BACK,
  ABORT,
  EAT,
  WAIT
}
