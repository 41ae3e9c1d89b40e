package terrarium.games.lunch;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import terrarium.player.Simulation;

/**
 * What a person knows when deciding.
 *
 * @param tick the tick being decided, from 1; the rest is the world as the tick before left it
 * @param seat the index of this person in {@code people}
 * @param geese those that have not left, in order of id
 */
public record LunchView(
    Parameters parameters,
    int tick,
    int seat,
    Bag bag,
    List<Person> people,
    List<Animal> monkeys,
    List<Animal> geese) {

  /**
   * The game's length in ticks, and how many people, monkeys and geese it began with.
   *
   * @param stealFirst whether animals steal before they move
   */
  public record Parameters(int time, int family, int monkeys, int geese, boolean stealFirst) {}

  /**
   * What anyone can see of a person.
   *
   * @param food what they hold, if it is visible
   */
  public record Person(
      int id, Point position, @Nullable Food food, boolean eating, boolean atBag) {}

  /** A monkey or a goose. Each species numbers its own from 0. */
  public record Animal(int id, Point position) {}

  /**
   * What only its owner knows.
   *
   * @param secondsLeft the eating left in each item that is neither finished nor stolen
   * @param held the item in hand, which stays there until a put-back ends
   * @param takingOut the item that is on its way out
   * @param timer the ticks of bag work left, this one included; 0 when the person is free
   */
  public record Bag(
      Map<Item, Integer> secondsLeft, @Nullable Item held, @Nullable Item takingOut, int timer) {
    /** Whether the item is still there to be eaten. */
    public boolean has(Item item) {
      return secondsLeft.containsKey(item);
    }

    /** The eating left in an item: 0 if it is gone. */
    public int secondsLeft(Item item) {
      return secondsLeft instanceof SecondsLeft quick
          ? quick.of(item)
          : secondsLeft.getOrDefault(item, 0);
    }
  }

  public Person me() {
    return people.get(seat);
  }

  /** The ticks still to be played, this one included. */
  public int ticksLeft() {
    return parameters.time() - tick + 1;
  }

  /**
   * One way in which the match may go on from this view, by the game's own rules.
   *
   * @param previous an earlier view, best the last, which tells where animals and people are going
   * @param seed decides what the views do not show, such as other bags and animals' next headings
   */
  public Simulation<LunchView, LunchAction> simulate(@Nullable LunchView previous, long seed) {
    return LunchSimulation.of(this, previous, seed);
  }
}
