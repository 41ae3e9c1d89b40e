package terrarium.match;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Runs one player in one seat of one match, wherever its code lives. */
public interface Controller<V, A> extends AutoCloseable {

  /** Called once, before anything else. */
  void start() throws Fault;

  /** Lets a player that runs elsewhere begin to think, so that several can think at once. */
  default void announce(V view) {}

  /** The answer to the view that was just announced; null to do nothing. */
  @Nullable A decide(V view) throws Fault;

  /** Tells the player each seat's final score. Only {@link #close} follows. */
  default void end(List<@Nullable Integer> scores) throws Fault {}

  /** Null for a player that has no time bank. */
  default @Nullable TimeUsed timeUsed() {
    return null;
  }

  /** Stops all that the player has running. */
  @Override
  void close();
}
