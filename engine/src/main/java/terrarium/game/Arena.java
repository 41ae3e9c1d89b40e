package terrarium.game;

import java.util.function.IntFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import terrarium.world.World;

/**
 * The match, as its rules see it. Decisions reach the rules only as rows of {@link World#actions},
 * so the rules cannot tell a player from a recording of one.
 */
public interface Arena<V, A> {

  Setup setup();

  World world();

  /** Whether this is the first tick that the seat's player plays: 1, or the one after a fork. */
  boolean isNewcomer(int seat);

  /** Asks every seat at once. A seat whose view is null is not asked. */
  void askAll(IntFunction<@Nullable V> viewOfSeat, Notation<A> notation);

  /** Asks one seat about one actor. */
  void ask(int seat, int actor, Supplier<V> view, Notation<A> notation);

  /** Adds a seat's row to this tick's actions, for a {@link Notation} to fill in. */
  void addAction(int seat, int id);

  /** Records that one action was refused. */
  void refuse(int seat, int action, Enum<?> reason);

  /** Counts a refusal of a kind too common to be recorded one by one. */
  void countRefusal(int seat, Enum<?> reason);

  /** Writes a player's answer into the action table, normalised to the game's grid. */
  @FunctionalInterface
  interface Notation<A> {
    /** For {@link Arena#askAll}, the actor is the seat. */
    void write(int seat, int actor, A action);
  }
}
