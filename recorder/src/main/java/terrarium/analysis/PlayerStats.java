package terrarium.analysis;

import terrarium.replay.Outcome;

/**
 * One player's results, in a whole tournament or in one setting. A match counts once, however many
 * seats the player had.
 */
public final class PlayerStats {
  static final int POINTS_FOR_A_WIN = 2;

  private final String name;
  final SeedSample measure;
  private final int[] gamesByPoints = new int[POINTS_FOR_A_WIN + 1];
  private int games;
  private int scored;
  private int failed;
  private int outFromStart;
  private int rank;
  private long faults;
  private double scores;
  private double scoresPerSeat;
  private double ticks;
  private Estimate interval = Estimate.withoutInterval(Double.NaN);

  PlayerStats(String name, int seeds) {
    this.name = name;
    measure = new SeedSample(seeds);
  }

  /** A score is NaN where there is none, and points are -1 where the tournament gives none. */
  void add(int seed, Outcome outcome, double score, int points, int faultCount) {
    games++;
    faults += faultCount;
    ticks += outcome.lastTick();
    if (!Double.isNaN(score)) {
      scored++;
      scores += score;
      scoresPerSeat += score / outcome.seats().size();
    }
    if (points >= 0) {
      gamesByPoints[points]++;
      measure.add(seed, points);
    } else if (!Double.isNaN(score)) {
      measure.add(seed, score);
    }
  }

  void setInterval(Estimate interval) {
    this.interval = interval;
  }

  void setRank(int rank) {
    this.rank = rank;
  }

  /** From 1. Equal records share one, and the next is then left out: 1, 1, 3. */
  public int rank() {
    return rank;
  }

  void addOutFromStart() {
    outFromStart++;
  }

  /** Its games in which a fault had ended the play of all its seats by the first tick. */
  public int outFromStart() {
    return outFromStart;
  }

  void addFailure() {
    failed++;
  }

  /** Its matches that were lost or broke an invariant, which are not among its games. */
  public int failed() {
    return failed;
  }

  public String name() {
    return name;
  }

  public int games() {
    return games;
  }

  /** Of points in a round-robin, and otherwise of scores. */
  public Estimate estimate() {
    return interval.around(measure.mean());
  }

  /** Games that give nothing to the mean. */
  public int unscored() {
    return games - measure.count();
  }

  public long faults() {
    return faults;
  }

  public double meanScore() {
    return scores / scored;
  }

  public double scorePerSeat() {
    return scoresPerSeat / scored;
  }

  public double meanTicks() {
    return ticks / games;
  }

  public int wins() {
    return gamesByPoints[POINTS_FOR_A_WIN];
  }

  public int draws() {
    return gamesByPoints[1];
  }

  public int losses() {
    return gamesByPoints[0];
  }

  public int points() {
    return POINTS_FOR_A_WIN * wins() + draws();
  }
}
