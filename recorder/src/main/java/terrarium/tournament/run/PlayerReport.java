package terrarium.tournament.run;

import org.jspecify.annotations.Nullable;

/**
 * What a {@link PlayerCheck} learnt of one player.
 *
 * @param player as it was given
 * @param found its language and entry; null if it does not load
 * @param problem why it is broken: it does not load, or its first fault
 * @param match null if it does not load
 */
public record PlayerReport(
    String name,
    String player,
    boolean broken,
    @Nullable String found,
    @Nullable String problem,
    @Nullable Trial match) {

  /**
   * A short match with the player in every seat.
   *
   * @param seconds by the clock, for the whole match
   * @param difference where a second match first differed
   */
  public record Trial(
      int ticks,
      double seconds,
      int faults,
      long refused,
      boolean repeats,
      @Nullable String difference) {}
}
