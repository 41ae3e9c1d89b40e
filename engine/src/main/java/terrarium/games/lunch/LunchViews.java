package terrarium.games.lunch;

import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import terrarium.game.Settings;
import terrarium.game.Setup;
import terrarium.games.lunch.LunchSchema.Activity;
import terrarium.games.lunch.LunchSchema.Whereabouts;
import terrarium.games.lunch.LunchView.Animal;
import terrarium.games.lunch.LunchView.Bag;
import terrarium.games.lunch.LunchView.Person;
import terrarium.world.Field;
import terrarium.world.World;

/** Makes what players see. The public part is immutable, so all seats share one copy a tick. */
final class LunchViews {
  private static final List<Food> FOODS = List.of(Food.values());

  private final World world;
  private final LunchView.Parameters parameters;
  private final PersonColumns people;
  private final Flock monkeys;
  private final Flock geese;
  private final @Nullable Bag[] bags;
  private final int[] bagTicks;
  private int tick;
  private int peopleVersion = -1;
  private List<Person> peopleSeen = List.of();
  private List<Animal> monkeysSeen = List.of();
  private List<Animal> geeseSeen = List.of();

  LunchViews(Setup setup, World world, PersonColumns people) {
    this.world = world;
    Settings settings = setup.settings();
    parameters =
        new LunchView.Parameters(
            settings.number(Lunch.TIME),
            setup.seats(),
            settings.number(Lunch.MONKEYS),
            settings.number(Lunch.GEESE),
            settings.isOn(Lunch.STEAL_FIRST));
    this.people = people;
    monkeys = new Flock(new PositionColumns(world, LunchSchema.MONKEY));
    geese = new Flock(new PositionColumns(world, LunchSchema.GOOSE));
    bags = new Bag[setup.seats()];
    bagTicks = new int[setup.seats()];
  }

  LunchView of(int seat) {
    if (tick != world.tick()) {
      tick = world.tick();
      if (peopleVersion != people.table.version()) {
        peopleVersion = people.table.version();
        Person[] family = new Person[people.idLimit()];
        for (int id = 0; id < family.length; id++) {
          family[id] = person(id);
        }
        peopleSeen = List.of(family);
      }
      monkeysSeen = monkeys.snapshot();
      geeseSeen = geese.snapshot();
    }
    return new LunchView(parameters, tick, seat, bag(seat), peopleSeen, monkeysSeen, geeseSeen);
  }

  private Person person(int id) {
    return new Person(
        id,
        Point.ofMillimetres(people.x.get(id), people.y.get(id)),
        people.visible.isSet(id) ? FOODS.get(people.holding.get(id)) : null,
        people.is(id, Activity.EATING),
        people.timer.isSet(id));
  }

  private Bag bag(int person) {
    int handled = people.item.get(person);
    // A simulation may skip views, and a bag can change a lot between two.
    Bag last = bagTicks[person] >= tick - 1 ? bags[person] : null;
    bagTicks[person] = tick;
    if (last != null && handled == Field.NONE && last.held() == null && last.takingOut() == null) {
      return last;
    }
    int[] seconds = new int[people.left.length];
    for (int item = 0; item < seconds.length; item++) {
      boolean remains =
          people.itemIs(person, item, Whereabouts.BAGGED)
              || people.itemIs(person, item, Whereabouts.HELD);
      seconds[item] = remains ? people.left[item].get(person) : SecondsLeft.GONE;
    }
    Item item = handled == Field.NONE ? null : Item.ALL.get(handled);
    boolean inHand = people.holding.get(person) != Field.NONE;
    Bag bag =
        new Bag(
            new SecondsLeft(seconds),
            inHand ? item : null,
            inHand ? null : item,
            people.timer.get(person));
    bags[person] = bag;
    return bag;
  }

  private static final class Flock {
    private final PositionColumns bodies;
    private int[] ids = new int[0];

    Flock(PositionColumns bodies) {
      this.bodies = bodies;
    }

    List<Animal> snapshot() {
      int limit = bodies.idLimit();
      if (ids.length != bodies.table.count()) {
        ids = IntStream.range(0, limit).filter(bodies.table::has).toArray();
      }
      return new Sightings(ids, bodies.x.snapshot(limit), bodies.y.snapshot(limit));
    }
  }
}
