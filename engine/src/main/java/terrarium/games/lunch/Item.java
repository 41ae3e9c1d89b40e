package terrarium.games.lunch;

import java.util.List;

/** The six things in each person's bag. */
public enum Item {
  SANDWICH1(Food.SANDWICH),
  SANDWICH2(Food.SANDWICH),
  FRUIT1(Food.FRUIT),
  FRUIT2(Food.FRUIT),
  EGG(Food.EGG),
  COOKIE(Food.COOKIE);

  static final List<Item> ALL = List.of(values());

  private final Food food;

  Item(Food food) {
    this.food = food;
  }

  public Food food() {
    return food;
  }
}
