package terrarium.samples.lunch;

import java.util.List;
import terrarium.games.lunch.Lunch;
import terrarium.games.lunch.LunchView;
import terrarium.games.lunch.Point;

/** Where a champion eats. Champions cannot talk, so they know one another by their first step. */
final class Team {
  /** A first step that no one else would take. */
  static final Point GREETING = new Point(0.317, -0.211);

  private static final int SMALLEST_TEAM = 4;

  /** In a game this short, among this few monkeys, one lure in the middle is best. */
  private static final int SHORT_GAME_TICKS = 800;

  private static final int FEW_MONKEYS = 30;

  /** Three lures need a longer game to gather the monkeys, and cannot gather more than these. */
  private static final int THREE_LURES_FROM_TICKS = 900;

  private static final int THREE_LURES_FROM_MONKEYS = 25;
  private static final int THREE_LURES_TO_MONKEYS = 70;

  /** With this much more than a short game for each monkey, all do better in corners. */
  private static final int AMPLE_TICKS_A_MONKEY = 15;

  /** Found with {@code tune}. All are out of a monkey's sight of the first corner. */
  private static final List<Point> THREE_LURES =
      List.of(new Point(27, 2), new Point(5, 29), new Point(-8, -8));

  /** The share of the monkeys that three lures leave to trouble the others. */
  private static final double STRAY_SHARE = 0.2;

  /**
   * A place to eat.
   *
   * @param monkeys how many would be as much trouble in an ordinary corner
   * @param lures how many lures there are if this is one's post, and otherwise 0
   */
  record Post(Point place, double monkeys, int lures) {}

  private Team() {}

  static boolean hasUseForLures(LunchView view) {
    return !lurePlaces(view.parameters()).isEmpty();
  }

  private static List<Point> lurePlaces(LunchView.Parameters game) {
    int monkeys = game.monkeys();
    if (game.family() < SMALLEST_TEAM || monkeys < 3 * Lunch.MONKEYS_TO_STEAL) {
      return List.of();
    }
    if (game.time() <= SHORT_GAME_TICKS && monkeys <= FEW_MONKEYS) {
      return List.of(GREETING);
    }
    boolean suitsThree =
        monkeys >= THREE_LURES_FROM_MONKEYS
            && monkeys <= THREE_LURES_TO_MONKEYS
            && game.time() >= THREE_LURES_FROM_TICKS
            && game.time() <= SHORT_GAME_TICKS + AMPLE_TICKS_A_MONKEY * monkeys;
    return suitsThree ? THREE_LURES : List.of();
  }

  /** In a family of champions, the first seats may be lures, who keep monkeys from the corners. */
  static Post postOf(LunchView view) {
    int monkeys = view.monkeys().size();
    if (monkeys < Lunch.MONKEYS_TO_STEAL && view.geese().isEmpty()) {
      return new Post(view.me().position(), 0, 0);
    }
    boolean allChampions =
        view.people().stream().allMatch(person -> person.position().equals(GREETING));
    List<Point> lures = allChampions ? lurePlaces(view.parameters()) : List.of();
    if (view.seat() < lures.size()) {
      return new Post(lures.get(view.seat()), monkeys, lures.size());
    }
    return lures.size() > 1
        ? new Post(Cautious.cornerOf(0), monkeys * STRAY_SHARE, 0)
        : corner(view, view.seat());
  }

  static Post corner(LunchView view, int number) {
    return new Post(Cautious.cornerOf(number), view.monkeys().size(), 0);
  }
}
