package terrarium.samples.lunch;

import java.util.ArrayList;
import java.util.List;
import terrarium.games.lunch.LunchAction;
import terrarium.games.lunch.LunchView;
import terrarium.games.lunch.Point;
import terrarium.player.Simulation;

/**
 * One way in which a species may go on while this person shows no food. The game's own rules play
 * it, and only as far as it is asked about. A bout is the bites that can be had before thieves are
 * in reach.
 */
final class PossibleFuture {
  /** It looks no further than this, since too much can change. */
  private static final int MOST_TICKS = 70;

  final int madeAt;
  private final Species species;
  private final Point here;
  private final Simulation<LunchView, LunchAction> simulation;
  private final List<LunchView> views = new ArrayList<>();

  /** By ticks from the start, and 0 until it is known. */
  private final int[] thievesArriveAt = new int[MOST_TICKS + 1];

  PossibleFuture(Species species, LunchView view, LunchView previous, long seed) {
    this.species = species;
    madeAt = view.tick();
    here = view.me().position();
    simulation = view.simulate(previous, seed);
    views.add(view);
    simulation.step(view.bag().takingOut() == null ? LunchAction.WAIT : LunchAction.CANCEL);
    views.add(simulation.view());
  }

  private LunchView viewAt(int tick) {
    while (views.size() <= tick - madeAt) {
      simulation.step();
      views.add(simulation.view());
    }
    return views.get(tick - madeAt);
  }

  /** This person's bout, from a tick on. */
  int bout(int firstBite) {
    int ahead = firstBite - madeAt;
    if (thievesArriveAt[ahead] == 0) {
      double distance = species.distanceOfThieves(viewAt(firstBite), here);
      boolean unseen = distance > species.sight && ahead < MOST_TICKS;
      thievesArriveAt[ahead] =
          firstBite + (unseen ? 1 + bout(firstBite + 1) : species.safeTicks(distance));
    }
    return thievesArriveAt[ahead] - firstBite;
  }

  /** The bout of a lure, whom thieves can always see. */
  int boutOfLure(Point place, int firstBite) {
    return species.safeTicks(species.distanceOfThieves(viewAt(firstBite), place));
  }
}
