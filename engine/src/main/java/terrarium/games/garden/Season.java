package terrarium.games.garden;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import terrarium.player.ForPlayers;

/** A plot growing turn by turn, and its score. The game runs this same code. */
@ForPlayers
public final class Season {
  static final int MAX_TURNS = 100_000;

  /** Under {@link Metric#TOTAL}, growth has stopped for good after this many turns without any. */
  private static final int STILL_TURNS = 2000;

  private final GardenView brief;
  private final Growth growth;
  private final boolean qualifies;
  private final int[] halfSizes;
  private final int fullTotal;
  private int turn;
  private int lastGrowth;

  public Season(GardenView brief, Plot plot) {
    this.brief = brief;
    growth = new Growth(plot, brief.rules() == GardenView.RuleSet.COURSE);
    qualifies = brief.shortfall(plot) == 0;
    halfSizes = new int[plot.count()];
    Arrays.setAll(halfSizes, plant -> plot.varietyOf(plant).fullSize() / 2);
    fullTotal = 2 * IntStream.of(halfSizes).sum();
  }

  public void turn() {
    int before = growth.total;
    growth.turn();
    turn++;
    lastGrowth = growth.total > before ? turn : lastGrowth;
  }

  public int turnsPlayed() {
    return turn;
  }

  public int turnsWithoutGrowth() {
    return turn - lastGrowth;
  }

  /** The number of pairs of partners. */
  public int pairs() {
    return growth.pairs();
  }

  public int total() {
    return growth.total;
  }

  public int size(int plant) {
    return growth.sizes[plant];
  }

  /** A plant's store of R (0), G (1) or B (2). */
  public double store(int plant, int nutrient) {
    return growth.stores[Variety.NUTRIENTS * plant + nutrient];
  }

  public boolean isOver() {
    if (brief.metric() == Metric.TOTAL) {
      return total() == fullTotal || turnsWithoutGrowth() >= STILL_TURNS || turn >= MAX_TURNS;
    }
    return turn >= brief.turns() || hasReachedItsGoal();
  }

  /** The score if the season ended now. */
  public OptionalInt score() {
    if (qualifies && brief.metric().isSize()) {
      return OptionalInt.of(total());
    }
    return qualifies && hasReachedItsGoal() ? OptionalInt.of(turn) : OptionalInt.empty();
  }

  private boolean hasReachedItsGoal() {
    if (brief.metric() != Metric.NO_PLANT_LEFT_BEHIND) {
      return brief.metric() == Metric.FASTEST && total() >= requireNonNull(brief.goal());
    }
    for (int plant = 0; plant < halfSizes.length; plant++) {
      if (size(plant) < halfSizes[plant]) {
        return false;
      }
    }
    return true;
  }
}
