package terrarium.games.lunch;

import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import terrarium.games.lunch.LunchSchema.Activity;
import terrarium.games.lunch.LunchSchema.Refusal;
import terrarium.games.lunch.LunchSchema.Whereabouts;
import terrarium.world.Event;
import terrarium.world.EventKind;
import terrarium.world.Field;
import terrarium.world.Kind;
import terrarium.world.Schema;
import terrarium.world.World;

/** What mistaken rules would do to a tick. */
final class LunchMistakes {
  private LunchMistakes() {}

  static Consumer<World> overstep(Kind kind) {
    return world -> {
      PositionColumns bodies = new PositionColumns(world, kind);
      if (bodies.table.has(0)) {
        bodies.x.add(0, Integer.signum(bodies.x.get(0) - bodies.x.before(0)));
      }
    };
  }

  static void gooseOverstepsAsAnotherLeaves(World world) {
    if (!events(world, LunchSchema.GOOSE_THEFT).isEmpty()) {
      overstep(LunchSchema.GOOSE).accept(world);
    }
  }

  /** The goose is gone by the end of the tick, so only the theft tells how far it flew. */
  static void gooseSwoops(World world) {
    PersonColumns people = new PersonColumns(world);
    PositionColumns geese = new PositionColumns(world, LunchSchema.GOOSE);
    if (geese.table.has(0)
        && people.visible.isSet(0)
        && people.holding.get(0) == Food.SANDWICH.ordinal()) {
      Scenario.place(geese, 0, people.x.get(0), people.y.get(0));
    }
  }

  static void fullHandsTakeOut(World world) {
    for (Event refusal : events(world, world.schema().refused())) {
      if (refusal.get(Schema.REASON) == Refusal.HANDS_FULL.ordinal()) {
        int person = refusal.get(Schema.SEAT);
        int item = world.actions().column(LunchSchema.ITEM).get(person);
        new PersonColumns(world).whereabouts[item].set(person, Whereabouts.HELD);
      }
    }
  }

  static void putBackLeavesItemOutside(World world) {
    PersonColumns people = new PersonColumns(world);
    if (people.is(0, Activity.PUTTING_BACK) && people.item.get(0) == Field.NONE) {
      people.whereabouts[people.item.before(0)].set(0, Whereabouts.HELD);
    }
  }

  static void takeOutIsShort(World world) {
    PersonColumns people = new PersonColumns(world);
    if (people.is(0, Activity.TAKING_OUT) && people.timer.get(0) == 9) {
      people.timer.set(0, 8);
    }
  }

  static void fruitScoresMore(World world) {
    finished(world, Food.FRUIT).forEach(event -> awardAPoint(world, event));
  }

  static void stolenFoodScores(World world) {
    events(world, LunchSchema.MONKEY_THEFT).forEach(event -> awardAPoint(world, event));
  }

  static void lastSeatMissesCookies(World world) {
    int last = world.seats().count() - 1;
    if (finished(world, Food.COOKIE).anyMatch(event -> event.get(LunchSchema.WHO) != last)) {
      world.scores().set(last, world.scores().before(last));
    }
  }

  static void sandwichIsSmaller(World world) {
    PersonColumns people = new PersonColumns(world);
    for (int person = 0; person < people.idLimit() && world.tick() == 1; person++) {
      people.left[Item.SANDWICH1.ordinal()].set(person, 179);
      people.left[Item.SANDWICH2.ordinal()].set(person, 179);
    }
  }

  private static void awardAPoint(World world, Event event) {
    new PersonColumns(world).points.add(event.get(LunchSchema.WHO), 1);
    IntStream.range(0, world.seats().count()).forEach(seat -> world.scores().add(seat, 1));
  }

  private static Stream<Event> finished(World world, Food food) {
    return events(world, LunchSchema.FINISHED).stream()
        .filter(event -> Item.ALL.get(event.get(LunchSchema.ITEM)).food() == food);
  }

  private static List<Event> events(World world, EventKind kind) {
    return world.events().stream().filter(event -> event.is(kind)).toList();
  }
}
