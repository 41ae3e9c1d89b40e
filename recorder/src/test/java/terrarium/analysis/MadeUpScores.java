package terrarium.analysis;

import java.util.List;
import java.util.SplittableRandom;

/** A game that is only a formula for its scores. */
interface MadeUpScores {
  /** What each of the players p0 and p1 is better by, in a field that has a planted difference. */
  int LEAD = 60;

  /** The same seed and seats always give the same scores. */
  int[] of(long seed, List<Integer> seats);

  /** Kinds of luck, each of which has misled some method. */
  enum Luck {
    /** Of the seed, of the seat, of a player on a seed, and of the match. */
    MIXED {
      @Override
      double of(long seed, List<Integer> seats, int seat) {
        return 30 * random(seed, 0).nextGaussian()
            + 8 * seat
            + 10 * random(seed, 1 + seats.get(seat)).nextGaussian()
            + 10 * ofMatch(seed, seats, seat).nextGaussian();
      }
    },
    /** The first seat is worth 50, and little else is left to chance. */
    SEAT {
      @Override
      double of(long seed, List<Integer> seats, int seat) {
        return (seat == 0 ? 50 : 0) + ofMatch(seed, seats, seat).nextGaussian();
      }
    },
    /** A player's score is always the same, but for one seed in 20 on which it loses 100. */
    RARE {
      @Override
      double of(long seed, List<Integer> seats, int seat) {
        return random(seed, 1 + seats.get(seat)).nextInt(20) == 0 ? -100 : 0;
      }
    };

    abstract double of(long seed, List<Integer> seats, int seat);
  }

  /**
   * A team scores the sum of its seats, and more if p0 and p1 are both in it. Rivals each lose a
   * quarter of the skill of the others.
   */
  static MadeUpScores game(Luck luck, boolean cooperative, int lead) {
    return (seed, seats) -> {
      int[] skills = new int[seats.size()];
      int[] scores = new int[seats.size()];
      int allSkills = 0;
      int team = seats.contains(0) && seats.contains(1) ? lead / 2 : 0;
      for (int seat = 0; seat < scores.length; seat++) {
        skills[seat] = seats.get(seat) < 2 ? lead : 0;
        scores[seat] = skills[seat] + (int) Math.round(luck.of(seed, seats, seat));
        allSkills += skills[seat];
        team += scores[seat];
      }
      for (int seat = 0; seat < scores.length; seat++) {
        scores[seat] = cooperative ? team : scores[seat] - (allSkills - skills[seat]) / 4;
      }
      return scores;
    };
  }

  /** The earlier of two players wins at a rate. Upsets come by whole seeds, or match by match. */
  static MadeUpScores lopsided(double rate, boolean bySeed) {
    return (seed, seats) -> {
      boolean upset = (bySeed ? random(seed, 0) : ofMatch(seed, seats, 0)).nextDouble() >= rate;
      return (seats.get(0) < seats.get(1)) != upset ? new int[] {1, 0} : new int[] {0, 1};
    };
  }

  private static SplittableRandom ofMatch(long seed, List<Integer> seats, int seat) {
    return random(seed, 1000 + 31L * seats.hashCode() + seat);
  }

  private static SplittableRandom random(long seed, long what) {
    return new SplittableRandom(new SplittableRandom(seed).nextLong() + what);
  }
}
