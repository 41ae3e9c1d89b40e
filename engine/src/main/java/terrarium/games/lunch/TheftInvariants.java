package terrarium.games.lunch;

import static terrarium.games.lunch.LunchSchema.GOOSE_THEFT;
import static terrarium.games.lunch.LunchSchema.ITEM;
import static terrarium.games.lunch.LunchSchema.MONKEY_THEFT;
import static terrarium.games.lunch.LunchSchema.THIEF;
import static terrarium.games.lunch.LunchSchema.WHO;
import static terrarium.games.lunch.LunchSchema.X;
import static terrarium.games.lunch.LunchSchema.Y;

import java.util.List;
import terrarium.game.Breach;
import terrarium.game.Invariant;
import terrarium.games.lunch.LunchSchema.Whereabouts;
import terrarium.world.Column;
import terrarium.world.Event;
import terrarium.world.World;

/**
 * What is always true of thefts. Animals that steal first do so from where the last tick left them.
 */
final class TheftInvariants {
  private final World world;
  private final boolean stealFirst;
  private final PersonColumns people;
  private final PositionColumns monkeys;
  private final PositionColumns geese;

  TheftInvariants(World world, boolean stealFirst) {
    this.world = world;
    this.stealFirst = stealFirst;
    people = new PersonColumns(world);
    monkeys = new PositionColumns(world, LunchSchema.MONKEY);
    geese = new PositionColumns(world, LunchSchema.GOOSE);
  }

  List<Invariant> all() {
    String noCauseLeft = "No visible food that should have been taken is left";
    return List.of(
        Invariant.ofStep(
            "theft-has-cause",
            "Every stolen item had three monkeys within 5 m or a goose within 2 m",
            this::theftHasCause),
        stealFirst
            ? Invariant.ofStep("cause-has-theft", noCauseLeft, this::causeHasTheft)
            : Invariant.ofState("cause-has-theft", noCauseLeft, this::causeHasTheft),
        Invariant.ofStep(
            "goose-steals-once",
            "A goose leaves exactly when it steals, and steals only a sandwich",
            this::gooseStealsOnce));
  }

  private void theftHasCause() {
    int stolen = 0;
    for (int item = 0; item < people.whereabouts.length; item++) {
      Column whereabouts = people.whereabouts[item];
      for (int id = whereabouts.nextChanged(0); id >= 0; id = whereabouts.nextChanged(id + 1)) {
        if (people.itemIs(id, item, Whereabouts.STOLEN)) {
          stolen++;
          if (!hadCause(id, item)) {
            throw new Breach(
                people.table,
                id,
                LunchSchema.WHEREABOUTS.get(item),
                "was stolen with no thief in reach");
          }
        }
      }
    }
    for (Event event : world.events()) {
      if (isTheft(event) && --stolen < 0) {
        throw new Breach(
            people.table, event.get(WHO), "is said to have been robbed, but lost nothing");
      }
    }
  }

  private static boolean isTheft(Event event) {
    return event.is(MONKEY_THEFT) || event.is(GOOSE_THEFT);
  }

  private boolean hadCause(int person, int item) {
    for (Event event : world.events()) {
      if (isTheft(event) && event.get(WHO) == person && event.get(ITEM) == item) {
        return event.is(MONKEY_THEFT) ? isMobbed(person) : gooseCouldReach(event);
      }
    }
    return false;
  }

  private boolean gooseCouldReach(Event theft) {
    int goose = theft.get(THIEF);
    int person = theft.get(WHO);
    return geese.table.had(goose)
        && isWithin(
            stealFirst ? 0 : Lunch.GOOSE_STEP_MM,
            theft.get(X),
            theft.get(Y),
            geese.x.before(goose),
            geese.y.before(goose))
        && isWithin(
            Lunch.GOOSE_REACH_MM,
            theft.get(X),
            theft.get(Y),
            people.x.get(person),
            people.y.get(person));
  }

  private void causeHasTheft() {
    for (int id = 0; id < people.idLimit(); id++) {
      if (people.visible.isSet(id) && (!stealFirst || people.visible.before(id) != 0)) {
        boolean sandwich = people.holding.get(id) == Food.SANDWICH.ordinal();
        if (isMobbed(id) || (sandwich && countNear(geese, id, Lunch.GOOSE_REACH_MM) > 0)) {
          throw new Breach(
              people.table, id, LunchSchema.HOLDING, "was not taken, though thieves are in reach");
        }
      }
    }
  }

  private void gooseStealsOnce() {
    Column presence = geese.table.presence();
    for (int id = presence.nextChanged(0); id >= 0; id = presence.nextChanged(id + 1)) {
      int goose = id;
      long thefts =
          world.events().stream().filter(e -> e.is(GOOSE_THEFT) && e.get(THIEF) == goose).count();
      if (thefts != 1) {
        throw new Breach(geese.table, id, "left after " + thefts + " thefts");
      }
    }
    for (Event event : world.events()) {
      if (event.is(GOOSE_THEFT)
          && (geese.table.has(event.get(THIEF))
              || Item.ALL.get(event.get(ITEM)).food() != Food.SANDWICH)) {
        throw new Breach(
            geese.table, event.get(THIEF), "stole and stayed, or stole what was not a sandwich");
      }
    }
  }

  private boolean isMobbed(int person) {
    return countNear(monkeys, person, Lunch.MONKEY_REACH_MM) >= Lunch.MONKEYS_TO_STEAL;
  }

  private int countNear(PositionColumns animals, int person, int rangeMm) {
    int count = 0;
    int[] xs = stealFirst ? animals.x.valuesBefore() : animals.x.values();
    int[] ys = stealFirst ? animals.y.valuesBefore() : animals.y.values();
    int x = people.x.get(person);
    int y = people.y.get(person);
    for (int id = 0, limit = animals.idLimit(); id < limit; id++) {
      if (isWithin(rangeMm, xs[id], ys[id], x, y) && animals.table.has(id)) {
        count++;
      }
    }
    return count;
  }

  private static boolean isWithin(long rangeMm, long x, long y, long otherX, long otherY) {
    long dx = Math.abs(x - otherX);
    long dy = Math.abs(y - otherY);
    return Math.max(dx, dy) <= rangeMm && dx * dx + dy * dy <= rangeMm * rangeMm;
  }
}
