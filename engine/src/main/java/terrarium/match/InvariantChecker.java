package terrarium.match;

import org.jspecify.annotations.Nullable;
import terrarium.game.Breach;
import terrarium.game.Game;
import terrarium.game.Invariant;
import terrarium.game.Setup;
import terrarium.world.World;

/** Runs a game's invariants over a world, whether a match or a file is filling it. */
public final class InvariantChecker {
  private static final int CENSUS_TICKS = 4096;

  private final World world;
  private final Invariant[] invariants;
  private int lastChecked = Integer.MIN_VALUE;
  private int nextCensus;

  public InvariantChecker(Game<?, ?> game, Setup setup, World world) {
    this.world = world;
    this.invariants = game.invariants(setup, world).toArray(new Invariant[0]);
  }

  /** Checks the present tick. Checks of a step are made only if the tick before was checked. */
  public @Nullable Violation check(boolean isLast) {
    int tick = world.tick();
    boolean step = tick == lastChecked + 1;
    boolean census = isLast || tick >= nextCensus;
    lastChecked = tick;
    if (census) {
      nextCensus = tick + CENSUS_TICKS;
    }
    for (Invariant invariant : invariants) {
      if (invariant.scope() == Invariant.Scope.STATE
          || (invariant.scope() == Invariant.Scope.STEP ? step : census)) {
        try {
          invariant.check().run();
        } catch (Breach breach) {
          return new Violation(
              invariant.name(), tick, breach.entity(), String.valueOf(breach.getMessage()));
        } catch (IndexOutOfBoundsException e) {
          return new Violation(
              invariant.name(), tick, "the world", "it refers to something that does not exist");
        }
      }
    }
    return null;
  }
}
