package terrarium.games.lunch;

/** A kind of food, which is all that other people and animals can tell about an item. */
public enum Food {
  SANDWICH(180, 3),
  FRUIT(120, 2),
  EGG(120, 2),
  COOKIE(60, 4);

  private final int seconds;
  private final int points;

  Food(int seconds, int points) {
    this.seconds = seconds;
    this.points = points;
  }

  /** How long a whole one takes to eat. */
  public int seconds() {
    return seconds;
  }

  /** What finishing one scores. */
  public int points() {
    return points;
  }
}
