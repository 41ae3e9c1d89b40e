package terrarium.games.lunch;

import org.jspecify.annotations.Nullable;
import terrarium.games.lunch.LunchSchema.Activity;
import terrarium.games.lunch.LunchSchema.Refusal;
import terrarium.games.lunch.LunchSchema.Whereabouts;
import terrarium.world.Column;
import terrarium.world.Field;
import terrarium.world.World;

/**
 * Each person's food, from the bag to the last bite or the thief. An action returns its refusal.
 */
final class Bags {
  private final World world;
  private final PersonColumns people;
  private int itemsLeft;

  Bags(World world, PersonColumns people) {
    this.world = world;
    this.people = people;
    for (int person = 0; person < people.idLimit(); person++) {
      emptyHands(person);
      for (Item item : Item.ALL) {
        people.left[item.ordinal()].set(person, item.food().seconds());
        itemsLeft++;
      }
    }
  }

  /** Makes a person's untouched bag into this one. */
  void restore(int person, LunchView.Bag bag) {
    for (Item item : Item.ALL) {
      people.left[item.ordinal()].set(person, bag.secondsLeft(item));
      if (bag.secondsLeft(item) <= 0) {
        people.whereabouts[item.ordinal()].set(person, Whereabouts.FINISHED);
        itemsLeft--;
      }
    }
    Item held = bag.held();
    people.item.set(person, held == null ? bag.takingOut() : held);
    people.timer.set(person, bag.timer());
    if (held != null) {
      people.whereabouts[held.ordinal()].set(person, Whereabouts.HELD);
      people.holding.set(person, held.food());
      people.visible.set(person, !isAtBag(person));
    }
    if (isAtBag(person)) {
      people.activity.set(person, held == null ? Activity.TAKING_OUT : Activity.PUTTING_BACK);
    }
  }

  /** Takes all that the others keep outside the world. */
  void continueFrom(Bags others) {
    itemsLeft = others.itemsLeft;
  }

  boolean areEmpty() {
    return itemsLeft == 0;
  }

  boolean isAtBag(int person) {
    return people.timer.get(person) > 0;
  }

  boolean showsFood(int person) {
    return people.visible.isSet(person);
  }

  boolean showsSandwich(int person) {
    return showsFood(person) && people.holding.get(person) == Food.SANDWICH.ordinal();
  }

  @Nullable Refusal takeOut(int person, int item) {
    if (item == Field.NONE) {
      return Refusal.NO_ITEM_NAMED;
    }
    if (isAtBag(person)) {
      return Refusal.AT_THE_BAG;
    }
    if (people.holding.get(person) != Field.NONE) {
      return Refusal.HANDS_FULL;
    }
    if (!people.itemIs(person, item, Whereabouts.BAGGED)) {
      return Refusal.ITEM_GONE;
    }
    people.item.set(person, item);
    beginBagWork(person, Activity.TAKING_OUT);
    return null;
  }

  @Nullable Refusal cancel(int person) {
    if (!people.is(person, Activity.TAKING_OUT)) {
      return Refusal.NOT_TAKING_OUT;
    }
    people.timer.set(person, 0);
    people.activity.set(person, Activity.WAITING);
    emptyHands(person);
    return null;
  }

  @Nullable Refusal putBack(int person) {
    Refusal refusal = needItemInHand(person);
    if (refusal == null) {
      people.visible.set(person, false);
      beginBagWork(person, Activity.PUTTING_BACK);
    }
    return refusal;
  }

  @Nullable Refusal eat(int person) {
    Refusal refusal = needItemInHand(person);
    if (refusal == null) {
      Column left = people.left[people.item.get(person)];
      people.activity.set(person, Activity.EATING);
      left.add(person, -1);
      if (left.get(person) == 0) {
        finish(person);
      }
    }
    return refusal;
  }

  void runTimers() {
    for (int person = 0; person < people.idLimit(); person++) {
      if (isAtBag(person)) {
        people.timer.add(person, -1);
        if (!isAtBag(person)) {
          endBagWork(person);
        }
      }
    }
  }

  /** Takes the held item away, and returns which it was. */
  int rob(int person) {
    return lose(person, Whereabouts.STOLEN);
  }

  private @Nullable Refusal needItemInHand(int person) {
    if (isAtBag(person)) {
      return Refusal.AT_THE_BAG;
    }
    return people.holding.get(person) == Field.NONE ? Refusal.HANDS_EMPTY : null;
  }

  private void beginBagWork(int person, Activity work) {
    people.activity.set(person, work);
    people.timer.set(person, Lunch.BAG_TICKS);
  }

  private void endBagWork(int person) {
    int item = people.item.get(person);
    if (people.is(person, Activity.TAKING_OUT)) {
      people.whereabouts[item].set(person, Whereabouts.HELD);
      people.holding.set(person, Item.ALL.get(item).food());
      people.visible.set(person, true);
    } else {
      people.whereabouts[item].set(person, Whereabouts.BAGGED);
      emptyHands(person);
    }
  }

  private void finish(int person) {
    int item = lose(person, Whereabouts.FINISHED);
    int points = Item.ALL.get(item).food().points();
    people.points.add(person, points);
    for (int seat = 0; seat < people.idLimit(); seat++) {
      world.scores().add(seat, points);
    }
    world.emit(LunchSchema.FINISHED, person, item);
  }

  private int lose(int person, Whereabouts fate) {
    int item = people.item.get(person);
    people.whereabouts[item].set(person, fate);
    emptyHands(person);
    itemsLeft--;
    return item;
  }

  private void emptyHands(int person) {
    people.item.set(person, Field.NONE);
    people.holding.set(person, Field.NONE);
    people.visible.set(person, false);
  }
}
