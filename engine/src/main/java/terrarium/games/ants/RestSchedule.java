package terrarium.games.ants;

import java.util.Arrays;

/**
 * Which ants take a step in a round. It keeps sets of ants as words of bits, and resting ants wait
 * in a calendar, so that a round never visits them.
 */
final class RestSchedule {
  /** A power of two above the rounds between two moves. */
  private static final int CALENDAR_ROUNDS = 16;

  private final int[] restsUntil;
  private final long[] thinking;
  private final long[] awake;
  private final long[][] calendar;

  RestSchedule(int ants) {
    restsUntil = new int[ants];
    thinking = new long[ants / Long.SIZE + 1];
    awake = new long[thinking.length];
    calendar = new long[CALENDAR_ROUNDS][thinking.length];
    Arrays.fill(awake, -1L);
  }

  int words() {
    return awake.length;
  }

  /** Wakes the ants of one word whose rest is over, and returns all of it that are awake. */
  long wake(int word, int round) {
    long[] due = calendar[round % CALENDAR_ROUNDS];
    awake[word] |= due[word];
    due[word] = 0;
    return awake[word];
  }

  /** The ants of one word that are alive and have a brain. */
  long thinking(int word) {
    return thinking[word];
  }

  void start(int ant) {
    thinking[ant / Long.SIZE] |= 1L << ant;
  }

  void stop(int ant) {
    thinking[ant / Long.SIZE] &= ~(1L << ant);
  }

  void rest(int ant, int round) {
    restsUntil[ant] = round + Ants.REST_ROUNDS;
    awake[ant / Long.SIZE] &= ~(1L << ant);
    calendar[(restsUntil[ant] + 1) % CALENDAR_ROUNDS][ant / Long.SIZE] |= 1L << ant;
  }

  int restLeft(int ant, int round) {
    return Math.max(0, restsUntil[ant] - round);
  }
}
