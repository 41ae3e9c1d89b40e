package terrarium.games.garden;

import terrarium.game.Settings;

/** What a garden is scored on. */
public enum Metric {
  /** The total size after the last turn. */
  BIGGEST_IN_T,
  /** The total size once growth has stopped. */
  TOTAL,
  /** The first turn in which the total size reaches the goal. */
  FASTEST,
  /** The first turn in which every plant is half grown. */
  NO_PLANT_LEFT_BEHIND;

  static Metric of(Settings settings) {
    return values()[Garden.METRIC.choices().indexOf(settings.word(Garden.METRIC))];
  }

  /** Whether the score is a size, of which more is better, and not a turn. */
  public boolean isSize() {
    return this == BIGGEST_IN_T || this == TOTAL;
  }
}
