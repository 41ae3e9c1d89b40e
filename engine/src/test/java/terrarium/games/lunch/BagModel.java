package terrarium.games.lunch;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** One person's bag, as the rule book tells it. It uses none of the engine's code or numbers. */
final class BagModel {
  private static final Map<Item, Integer> SECONDS = byItem(180, 120, 120, 60);
  private static final Map<Item, Integer> POINTS = byItem(3, 2, 2, 4);

  private enum Hands {
    EMPTY,
    TAKING_OUT,
    HOLDING,
    PUTTING_BACK
  }

  private final Map<Item, Integer> uneaten = new EnumMap<>(SECONDS);
  private Hands hands = Hands.EMPTY;
  private Item item;
  private int lastTickAtBag;
  private int points;

  private static Map<Item, Integer> byItem(int sandwich, int fruit, int egg, int cookie) {
    return Map.of(
        Item.SANDWICH1,
        sandwich,
        Item.SANDWICH2,
        sandwich,
        Item.FRUIT1,
        fruit,
        Item.FRUIT2,
        fruit,
        Item.EGG,
        egg,
        Item.COOKIE,
        cookie);
  }

  void act(LunchAction action, int tick) {
    LunchAction.Type type = action.type();
    if (type == LunchAction.Type.TAKE_OUT
        && hands == Hands.EMPTY
        && uneaten.containsKey(action.item())) {
      item = action.item();
      hands = Hands.TAKING_OUT;
      lastTickAtBag = tick + 9;
    } else if (type == LunchAction.Type.CANCEL && hands == Hands.TAKING_OUT) {
      hands = Hands.EMPTY;
    } else if (type == LunchAction.Type.PUT_BACK && hands == Hands.HOLDING) {
      hands = Hands.PUTTING_BACK;
      lastTickAtBag = tick + 9;
    } else if (type == LunchAction.Type.EAT
        && hands == Hands.HOLDING
        && uneaten.merge(item, -1, Integer::sum) == 0) {
      points += POINTS.get(item);
      loseItem();
    }
  }

  void runTimer(int tick) {
    if (tick == lastTickAtBag && hands == Hands.TAKING_OUT) {
      hands = Hands.HOLDING;
    } else if (tick == lastTickAtBag && hands == Hands.PUTTING_BACK) {
      hands = Hands.EMPTY;
    }
  }

  void loseItem() {
    uneaten.remove(item);
    hands = Hands.EMPTY;
  }

  List<Item> outside() {
    return hands == Hands.HOLDING || hands == Hands.PUTTING_BACK ? List.of(item) : List.of();
  }

  boolean showsFood() {
    return hands == Hands.HOLDING;
  }

  boolean showsSandwich() {
    return showsFood() && (item == Item.SANDWICH1 || item == Item.SANDWICH2);
  }

  int points() {
    return points;
  }
}
