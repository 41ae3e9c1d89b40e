package terrarium.cli;

import terrarium.world.Internal;
import terrarium.world.Supported;

/** The exit statuses. */
@Supported
public final class Status {
  public static final int OK = 0;
  public static final int CHECK_FAILED = 1;
  public static final int BAD_INPUT = 2;
  public static final int CANNOT_WRITE = 3;

  private Status() {}

  @Internal
  public static int passedIf(boolean passed) {
    return passed ? OK : CHECK_FAILED;
  }
}
