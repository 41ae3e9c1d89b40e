package terrarium.games.lunch;

import java.util.List;
import terrarium.game.Breach;
import terrarium.game.Invariant;
import terrarium.games.lunch.LunchSchema.Activity;
import terrarium.games.lunch.LunchSchema.Whereabouts;
import terrarium.world.Column;
import terrarium.world.Field;
import terrarium.world.Schema;
import terrarium.world.World;

/** What is always true of bags, bites and points. */
final class FoodInvariants {
  private static final Food[] FOOD_OF_ITEM = Item.ALL.stream().map(Item::food).toArray(Food[]::new);

  private final World world;
  private final PersonColumns people;

  FoodInvariants(World world) {
    this.world = world;
    people = new PersonColumns(world);
  }

  List<Invariant> all() {
    return List.of(
        Invariant.ofState(
            "one-item",
            "At most one item is outside a bag, and it is the one in hand",
            this::oneItem),
        Invariant.ofState(
            "item-fates",
            "Each item is bagged, held, finished or stolen; finished means no bite is left",
            this::itemFates),
        Invariant.ofStep(
            "bites", "Bites go one a tick from the item in hand, and never come back", this::bites),
        Invariant.ofStep(
            "bag-work",
            "Bag work takes ten ticks, and only it moves items in and out",
            this::bagWork),
        Invariant.ofState(
            "visibility",
            "Food is visible exactly while in hand and not being put back",
            this::visibility),
        Invariant.ofState(
            "points", "A person's points are those of their finished items", this::points),
        Invariant.ofState(
            "shared-score", "Every seat's score is the family's total", this::sharedScore));
  }

  private void oneItem() {
    for (int id = 0; id < people.idLimit(); id++) {
      int inHand = Field.NONE;
      for (int item = 0; item < FOOD_OF_ITEM.length; item++) {
        if (people.itemIs(id, item, Whereabouts.HELD)) {
          if (people.item.get(id) != item) {
            throw breach(
                id,
                LunchSchema.WHEREABOUTS.get(item),
                "is out of the bag but is not the one item in hand");
          }
          inHand = FOOD_OF_ITEM[item].ordinal();
        }
      }
      if (people.holding.get(id) != inHand) {
        throw breach(id, LunchSchema.HOLDING, "is not the item that is out of the bag");
      }
    }
  }

  private void itemFates() {
    for (int item = 0; item < FOOD_OF_ITEM.length; item++) {
      for (int id = 0; id < people.idLimit(); id++) {
        int left = people.left[item].get(id);
        if (people.whereabouts[item].get(id) == Field.NONE) {
          throw breach(id, LunchSchema.WHEREABOUTS.get(item), "is nowhere");
        }
        if (left < 0
            || left > FOOD_OF_ITEM[item].seconds()
            || (left == 0) != people.itemIs(id, item, Whereabouts.FINISHED)) {
          throw breach(id, LunchSchema.LEFT.get(item), left + " s does not fit the item's fate");
        }
      }
    }
  }

  private void bites() {
    for (int item = 0; item < FOOD_OF_ITEM.length; item++) {
      Column left = people.left[item];
      for (int id = 0; id < people.idLimit(); id++) {
        boolean bit =
            people.is(id, Activity.EATING)
                && people.item.before(id) == item
                && people.visible.before(id) != 0;
        if (left.before(id) - left.get(id) != (bit ? 1 : 0)) {
          throw breach(
              id,
              LunchSchema.LEFT.get(item),
              "went from " + left.before(id) + " to " + left.get(id) + " s");
        }
      }
    }
  }

  private void bagWork() {
    for (int id = 0; id < people.idLimit(); id++) {
      if (!timerRanProperly(id)) {
        throw breach(
            id,
            LunchSchema.TIMER,
            "went from " + people.timer.before(id) + " to " + people.timer.get(id));
      }
    }
    for (int item = 0; item < FOOD_OF_ITEM.length; item++) {
      Column whereabouts = people.whereabouts[item];
      for (int id = whereabouts.nextChanged(0); id >= 0; id = whereabouts.nextChanged(id + 1)) {
        if (!movedProperly(id, item)) {
          throw breach(
              id,
              LunchSchema.WHEREABOUTS.get(item),
              "changed place without the bag work that it needs");
        }
      }
    }
  }

  private boolean timerRanProperly(int id) {
    int before = people.timer.before(id);
    int now = people.timer.get(id);
    if (before == 0) {
      boolean began = people.is(id, Activity.TAKING_OUT) || people.is(id, Activity.PUTTING_BACK);
      return now == (began ? Lunch.BAG_TICKS - 1 : 0);
    }
    if (people.activity.before(id) == Activity.TAKING_OUT.ordinal()
        && people.is(id, Activity.WAITING)) {
      return now == 0;
    }
    return now == before - 1 && people.activity.get(id) == people.activity.before(id);
  }

  private boolean movedProperly(int id, int item) {
    int from = people.whereabouts[item].before(id);
    boolean timerEnded = people.timer.before(id) == 1 && people.item.before(id) == item;
    if (from == Whereabouts.BAGGED.ordinal()) {
      return timerEnded && people.is(id, Activity.TAKING_OUT);
    }
    boolean bagged = people.itemIs(id, item, Whereabouts.BAGGED);
    return from == Whereabouts.HELD.ordinal()
        && bagged == people.is(id, Activity.PUTTING_BACK)
        && (timerEnded || !bagged);
  }

  private void visibility() {
    for (int id = 0; id < people.idLimit(); id++) {
      boolean shown = people.holding.get(id) != Field.NONE && people.timer.get(id) == 0;
      if (people.visible.isSet(id) != shown) {
        throw breach(id, LunchSchema.VISIBLE, "does not follow from the hands and the bag");
      }
    }
  }

  private void points() {
    for (int id = 0; id < people.idLimit(); id++) {
      int earned = 0;
      for (int item = 0; item < FOOD_OF_ITEM.length; item++) {
        earned += people.itemIs(id, item, Whereabouts.FINISHED) ? FOOD_OF_ITEM[item].points() : 0;
      }
      if (people.points.get(id) != earned) {
        throw breach(
            id,
            LunchSchema.POINTS,
            "is " + people.points.get(id) + ", but the finished items make " + earned);
      }
    }
  }

  private void sharedScore() {
    int total = 0;
    for (int id = 0; id < people.idLimit(); id++) {
      total += people.points.get(id);
    }
    for (int seat = 0; seat < world.seats().idLimit(); seat++) {
      if (world.scores().get(seat) != total) {
        throw new Breach(
            world.seats(),
            seat,
            Schema.SCORE,
            "is " + world.scores().get(seat) + ", but the family has " + total);
      }
    }
  }

  private Breach breach(int person, Field field, String problem) {
    return new Breach(people.table, person, field, problem);
  }
}
