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
   * @param lures the seats of the family's lures
   */
  record Post(Point place, double monkeys, List<Integer> lures) {}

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

  /** The first champions may be lures, who keep monkeys from those in the corners. */
  static Post postOf(LunchView view) {
    int monkeys = view.monkeys().size();
    if (monkeys < Lunch.MONKEYS_TO_STEAL && view.geese().isEmpty()) {
      return new Post(view.me().position(), 0, List.of());
    }
    List<Integer> champions =
        view.people().stream()
            .filter(person -> person.position().equals(GREETING))
            .map(LunchView.Person::id)
            .toList();
    List<Point> places = lurePlaces(view, champions.size());
    List<Integer> lures = champions.subList(0, places.size());
    if (lures.contains(view.seat())) {
      return new Post(places.get(lures.indexOf(view.seat())), monkeys, lures);
    }
    return lures.size() > 1
        ? new Post(Cautious.cornerOf(0), monkeys * STRAY_SHARE, lures)
        : new Post(Cautious.cornerOf(view.seat()), monkeys, lures);
  }

  /** A lure gives up some of its own lunch, which takes two mates in corners to repay. */
  private static List<Point> lurePlaces(LunchView view, int champions) {
    List<Point> best = lurePlaces(view.parameters());
    long cornerBound =
        view.people().stream().map(LunchView.Person::position).filter(Team::isOnADiagonal).count();
    if (best.isEmpty() || champions - 1 + cornerBound < 2) {
      return List.of();
    }
    if (champions >= best.size()) {
      return best;
    }
    return champions > 1 ? List.of(GREETING) : List.of();
  }

  private static boolean isOnADiagonal(Point firstStep) {
    return firstStep.x() != 0 && Math.abs(firstStep.x()) == Math.abs(firstStep.y());
  }

  /** For those who all eat in the first corner. */
  static Post huddle(LunchView view) {
    return new Post(Cautious.cornerOf(0), view.monkeys().size(), List.of());
  }
}
