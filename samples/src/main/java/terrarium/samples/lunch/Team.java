package terrarium.samples.lunch;

import terrarium.games.lunch.Lunch;
import terrarium.games.lunch.LunchView;
import terrarium.games.lunch.Point;

/** Where a champion eats. Champions cannot talk, so they know one another by their first step. */
final class Team {
  /** A first step that no one else would take. */
  static final Point GREETING = new Point(0.317, -0.211);

  private static final int SMALLEST_TEAM = 4;

  /** In a longer game, or among more monkeys, a decoy loses more than it gains for the others. */
  private static final int DECOY_GAME_TICKS = 800;

  private static final int DECOY_GAME_MONKEYS = 30;

  /** Monkeys are this many times the trouble in the middle that they are in a corner. */
  private static final double DECOY_TROUBLE = 12;

  /**
   * A place to eat.
   *
   * @param monkeys how many would be as much trouble in an ordinary corner
   */
  record Post(Point place, double monkeys, boolean decoy) {}

  private Team() {}

  static boolean hasUseForADecoy(LunchView view) {
    LunchView.Parameters game = view.parameters();
    return game.family() >= SMALLEST_TEAM
        && game.time() <= DECOY_GAME_TICKS
        && game.monkeys() >= 3 * Lunch.MONKEYS_TO_STEAL
        && game.monkeys() <= DECOY_GAME_MONKEYS;
  }

  /** A decoy eats in the middle, where it keeps the monkeys out of sight of the corners. */
  static Post postOf(LunchView view) {
    int monkeys = view.monkeys().size();
    if (monkeys < Lunch.MONKEYS_TO_STEAL && view.geese().isEmpty()) {
      return new Post(view.me().position(), 0, false);
    }
    if (view.seat() == 0
        && view.people().stream().allMatch(person -> person.position().equals(GREETING))) {
      return new Post(GREETING, monkeys * DECOY_TROUBLE, true);
    }
    return corner(view, view.seat());
  }

  static Post corner(LunchView view, int number) {
    return new Post(Cautious.cornerOf(number), view.monkeys().size(), false);
  }
}
