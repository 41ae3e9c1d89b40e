package terrarium.games.lunch;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import terrarium.game.Rng;
import terrarium.games.lunch.LunchSchema.Activity;
import terrarium.games.lunch.LunchView.Bag;
import terrarium.games.lunch.LunchView.Person;

/** Puts people where a view shows them, and guesses the bags that it does not show. */
record PeopleFromViews(LunchView view, LunchView before, Rng random) {
  private static final int BITES_IN_A_BAG =
      Item.ALL.stream().mapToInt(item -> item.food().seconds()).sum();

  void restore(PersonColumns people, Bags bags, Family family) {
    for (Person person : view.people()) {
      int id = person.id();
      Person earlier = before.people().get(id);
      people.place(id, person.position());
      bags.restore(id, id == view.seat() ? view.bag() : guessBag(person, earlier));
      Motion motion = Motion.between(earlier.position(), person.position(), ticksBetween());
      if (person.eating()) {
        people.activity.set(id, Activity.EATING);
        family.writeAction(id, id, LunchAction.EAT);
      } else if (!person.atBag() && motion.isFullStep(Lunch.PERSON_STEP_MM)) {
        people.activity.set(id, Activity.WALKING);
        family.writeAction(id, id, LunchAction.moveTo(motion.endFrom(person.position())));
      }
    }
  }

  private Bag guessBag(Person person, Person earlier) {
    if (!person.atBag()) {
      Item held = person.food() == null ? null : anyItem(person.food());
      return new Bag(guessSecondsLeft(held), held, null, 0);
    }
    boolean sawItBegin = !earlier.atBag() && ticksBetween() < Lunch.BAG_TICKS;
    int longest = sawItBegin ? ticksBetween() : Math.min(view.tick(), Lunch.BAG_TICKS) - 1;
    int timer = Lunch.BAG_TICKS - 1 - random.nextInt(Math.max(1, longest));
    boolean isPuttingBack =
        sawItBegin ? earlier.food() != null : mostBites() > 0 && random.nextInt(2) == 0;
    Item item = anyItem(sawItBegin ? earlier.food() : null);
    return new Bag(
        guessSecondsLeft(item), isPuttingBack ? item : null, isPuttingBack ? null : item, timer);
  }

  /** No more is eaten than there has been time for, and the item in use is not finished. */
  private Map<Item, Integer> guessSecondsLeft(@Nullable Item inUse) {
    int bites = random.nextInt(Math.min(mostBites() + 1, BITES_IN_A_BAG));
    Map<Item, Integer> left = new EnumMap<>(Item.class);
    if (inUse != null) {
      int eaten = bites % inUse.food().seconds();
      left.put(inUse, inUse.food().seconds() - eaten);
      bites -= eaten;
    }
    int[] order = IntStream.range(0, Item.ALL.size()).toArray();
    random.shuffle(order, order.length);
    for (int index : order) {
      Item item = Item.ALL.get(index);
      if (item != inUse) {
        if (bites < item.food().seconds()) {
          left.put(item, item.food().seconds() - bites);
        }
        bites = Math.max(0, bites - item.food().seconds());
      }
    }
    return left;
  }

  private Item anyItem(@Nullable Food food) {
    List<Item> items =
        Item.ALL.stream().filter(item -> food == null || item.food() == food).toList();
    return items.get(random.nextInt(items.size()));
  }

  private int mostBites() {
    return Math.max(0, view.tick() - 1 - Lunch.BAG_TICKS);
  }

  /** 0 if there is no earlier view. */
  private int ticksBetween() {
    return view.tick() - before.tick();
  }
}
