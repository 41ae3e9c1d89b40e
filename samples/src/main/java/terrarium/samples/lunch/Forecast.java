package terrarium.samples.lunch;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;
import terrarium.games.lunch.LunchView;

/**
 * A few futures of one species. Animals turn by chance at the edges, so a future is used for only a
 * few ticks, and is then played afresh.
 */
final class Forecast {
  private final Species species;
  private final int lifeTicks;
  private final @Nullable PossibleFuture[] futures;
  private boolean followsLures;
  private @Nullable LunchView previous;
  private @Nullable LunchView now;

  Forecast(Species species, int count, int lifeTicks) {
    this.species = species;
    this.lifeTicks = lifeTicks;
    futures = new PossibleFuture[count];
  }

  /** From now on, plays the whole field with everyone in it, and not just this corner. */
  void followLures() {
    followsLures = true;
  }

  /** Call it at every tick. It plays nothing until it is asked. */
  void watch(LunchView view) {
    previous = now == null ? view : now;
    now = view;
  }

  int count() {
    return futures.length;
  }

  /**
   * Numbers past the count go round again. Each future keeps its seed, so that it changes little
   * when it is played afresh, and champions who share a corner agree.
   */
  PossibleFuture future(int number) {
    int seed = number % futures.length;
    LunchView view = requireNonNull(now);
    PossibleFuture future = futures[seed];
    if (future == null || view.tick() - future.madeAt >= lifeTicks) {
      future = new PossibleFuture(species, partOf(view), partOf(requireNonNull(previous)), seed);
      futures[seed] = future;
    }
    return future;
  }

  private LunchView partOf(LunchView view) {
    return followsLures ? species.withEveryone(view) : species.aroundMe(view);
  }
}
