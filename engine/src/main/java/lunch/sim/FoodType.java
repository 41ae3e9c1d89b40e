package lunch.sim;

/** The items, and the generic kinds {@code SANDWICH} and {@code FRUIT}. */
public enum FoodType {
  SANDWICH1,
  SANDWICH2,
  SANDWICH,
  FRUIT,
  FRUIT1,
  FRUIT2,
  EGG,
  COOKIE
}
