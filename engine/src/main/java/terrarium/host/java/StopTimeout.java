package terrarium.host.java;

import java.util.function.Consumer;
import terrarium.host.clock.UnstoppablePlayerException;
import terrarium.match.Fault;

/**
 * What is done about a Java player that goes on after it was told to stop, as it does inside one
 * JDK call or a deadlock.
 *
 * @param samples how many of the time bank's samples it gets to stop
 * @param action is given the fault, on the watchdog's thread
 */
public record StopTimeout(int samples, Consumer<Fault> action) {
  /** For a JVM that is shared: after about ten seconds, it is given up. */
  static final StopTimeout GIVE_UP =
      new StopTimeout(
          400,
          fault -> {
            throw new UnstoppablePlayerException(
                "a Java player is stuck where it cannot be stopped; mend it, or give --isolation process: "
                    + fault.getMessage());
          });
}
