package terrarium.player;

import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import terrarium.game.Arena;
import terrarium.game.Game;
import terrarium.game.Setup;
import terrarium.game.SimulatedRules;
import terrarium.world.World;

/**
 * One way in which a match may go on, played by the game's own rules. A view's {@code simulate}
 * makes it, from views and a seed alone, so it shares nothing with the match. It is for one thread.
 *
 * @param <V> the game's view
 * @param <A> the game's action
 */
public final class Simulation<V, A> {
  private final SimulatedArena<V, A> arena;
  private final SimulatedRules<V, A> rules;
  private final int seat;
  private List<SimulatedEvent> events = List.of();
  private boolean isOver;

  private Simulation(SimulatedArena<V, A> arena, SimulatedRules<V, A> rules, int seat) {
    this.arena = arena;
    this.rules = rules;
    this.seat = seat;
  }

  /**
   * For a game's author: the simulation that a view stands for.
   *
   * @param setup from the view's parameters and the player's seed, never the match's own
   * @param tick the one that the view is for
   * @param seat the one that was shown it
   * @param restore starts the rules, and makes their world what the view shows. The action rows
   *     that it writes are what seats go on doing
   */
  public static <V, A> Simulation<V, A> of(
      Game<V, A> game,
      Setup setup,
      int tick,
      int seat,
      Function<Arena<V, A>, SimulatedRules<V, A>> restore) {
    SimulatedArena<V, A> arena = new SimulatedArena<>(setup, new World(game.schema(setup)));
    arena.world().begin(tick - 1);
    Simulation<V, A> simulation = new Simulation<>(arena, restore.apply(arena), seat);
    simulation.beginNextTick();
    return simulation;
  }

  /** Plays a tick in which every seat goes on with what it is doing. */
  public void step() {
    requireNotStopped();
    events = List.of();
    if (!isOver) {
      arena.play(rules);
      World world = arena.world();
      if (!world.events().isEmpty()) {
        events =
            world.events().stream().map(event -> SimulatedEvent.of(world.tick(), event)).toList();
      }
      beginNextTick();
    }
  }

  /** Plays a tick with this seat's action. The others go on, and so does this one if it is null. */
  public void step(@Nullable A action) {
    arena.give(seat, action);
    step();
  }

  /**
   * Plays a tick with an action for every seat. Null has that seat go on with what it is doing.
   *
   * @throws IllegalArgumentException if there are more or fewer actions than seats
   */
  public void step(List<? extends @Nullable A> actions) {
    int seats = arena.setup().seats();
    if (actions.size() != seats) {
      throw new IllegalArgumentException(
          "a step needs an action or null for each of %d seats, and has %d"
              .formatted(seats, actions.size()));
    }
    for (int each = 0; each < seats; each++) {
      arena.give(each, actions.get(each));
    }
    step();
  }

  /** What this seat would be shown for the next tick. */
  public V view() {
    return rules.view(seat);
  }

  /** What happened in the last step, refusals included. */
  public List<SimulatedEvent> events() {
    return events;
  }

  /** Whether the match has ended. A step then changes nothing, and has no events. */
  public boolean isOver() {
    return isOver;
  }

  /** A simulation that goes its own way from here. The same steps give both the same future. */
  public Simulation<V, A> copy() {
    requireNotStopped();
    SimulatedArena<V, A> other =
        new SimulatedArena<>(arena.setup(), arena.world().emptyOfSameSize());
    Simulation<V, A> copy = new Simulation<>(other, rules.copyIn(other), seat);
    other.world().continueFrom(arena.world());
    copy.events = events;
    copy.isOver = isOver;
    return copy;
  }

  /** As in a match, the end is judged before the next tick begins, and views are made after. */
  private void beginNextTick() {
    isOver = rules.isOver();
    arena.world().begin(arena.world().tick() + 1);
  }

  /** A stream can loop over a simulation without running any of the player's own, guarded code. */
  private static void requireNotStopped() {
    if (Thread.currentThread().isInterrupted()) {
      throw new CancellationException("the player was stopped");
    }
  }
}
