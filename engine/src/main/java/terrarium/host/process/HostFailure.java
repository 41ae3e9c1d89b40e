package terrarium.host.process;

/** This machine, or Terrarium, could not run a player. It is never the player's fault. */
public final class HostFailure extends RuntimeException {
  private static final long serialVersionUID = 1;

  public HostFailure(String message) {
    super(message);
  }
}
