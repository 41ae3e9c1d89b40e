package terrarium.samples.lunch;

import java.util.Arrays;
import java.util.List;
import terrarium.games.lunch.Lunch;
import terrarium.games.lunch.LunchView;
import terrarium.games.lunch.LunchView.Animal;
import terrarium.games.lunch.LunchView.Person;
import terrarium.games.lunch.Point;

/** What a champion knows of monkeys and of geese. */
enum Species {
  MONKEYS(
      Lunch.MONKEY_STEP_MM, Lunch.MONKEY_SIGHT_MM, Lunch.MONKEY_REACH_MM, Lunch.MONKEYS_TO_STEAL),
  GEESE(Lunch.GOOSE_STEP_MM, Lunch.GOOSE_SIGHT_MM, Lunch.GOOSE_REACH_MM, 1);

  /** So that rounding never hides an animal at exactly its reach. */
  private static final int SLACK_MM = 2;

  /** In a crowd, only about this many can be the first to reach a corner. */
  private static final int NEAR_ANIMALS = 30;

  final double sight;
  private final double step;
  private final double reach;
  private final int toSteal;

  Species(int stepMm, int sightMm, int reachMm, int toSteal) {
    step = Metres.of(stepMm);
    sight = Metres.of(sightMm);
    reach = Metres.of(reachMm + SLACK_MM);
    this.toSteal = toSteal;
  }

  private List<Animal> in(LunchView view) {
    return this == MONKEYS ? view.monkeys() : view.geese();
  }

  /** How many steps they can take once they see food from this far, and still be out of reach. */
  int safeTicks(double distance) {
    return Math.max(0, (int) Math.ceil((Math.min(distance, sight) - reach) / step) - 1);
  }

  /** How far it is to the nearest goose, or to the third monkey. */
  double distanceOfThieves(LunchView view, Point place) {
    double[] nearest = new double[toSteal];
    Arrays.fill(nearest, Double.POSITIVE_INFINITY);
    for (Animal animal : in(view)) {
      double distance = animal.position().distanceTo(place);
      if (distance < nearest[toSteal - 1]) {
        nearest[toSteal - 1] = distance;
        Arrays.sort(nearest);
      }
    }
    return nearest[toSteal - 1];
  }

  /** Whether food that is on show at the end of this tick is sure to stay, wherever they go. */
  boolean areTooFar(LunchView view) {
    return distanceOfThieves(view, view.me().position()) > reach + step;
  }

  /** The view without the other species, which makes a simulation quicker. */
  LunchView withEveryone(LunchView view) {
    return with(view, view.seat(), view.people(), in(view));
  }

  /** Quicker still, for someone in a corner: no one else, and only the animals that are near. */
  LunchView aroundMe(LunchView view) {
    Person me = view.me();
    double areaEach = 4 * Metres.EDGE * Metres.EDGE / Math.max(1, in(view).size());
    double radius = Math.sqrt(4 * NEAR_ANIMALS * areaEach / Math.PI);
    return with(
        view,
        0,
        List.of(new Person(0, me.position(), me.food(), me.eating(), me.atBag())),
        in(view).stream()
            .filter(animal -> animal.position().distanceTo(me.position()) < radius)
            .toList());
  }

  private LunchView with(LunchView view, int seat, List<Person> people, List<Animal> animals) {
    LunchView.Parameters game = view.parameters();
    boolean monkeys = this == MONKEYS;
    return new LunchView(
        new LunchView.Parameters(
            game.time(),
            people.size(),
            monkeys ? game.monkeys() : 0,
            monkeys ? 0 : game.geese(),
            game.stealFirst()),
        view.tick(),
        seat,
        view.bag(),
        people,
        monkeys ? animals : List.of(),
        monkeys ? List.of() : animals);
  }
}
