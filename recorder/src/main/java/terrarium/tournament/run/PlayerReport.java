package terrarium.tournament.run;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import terrarium.host.java.plain.NotPlain;
import terrarium.match.TimeUsed;

/**
 * What a {@link PlayerCheck} learnt of one player.
 *
 * @param player as it was given
 * @param found its language and entry; null if it does not load
 * @param plain whether it is Java that runs at full speed in the sandbox
 * @param notPlain why not, if it is Java
 * @param problem why it is broken: it does not load, or its first fault
 * @param match null if it does not load
 */
public record PlayerReport(
    String name,
    String player,
    boolean broken,
    @Nullable String found,
    boolean plain,
    @Nullable NotPlain notPlain,
    @Nullable String problem,
    @Nullable Trial match) {

  /**
   * A short match with the player in every seat.
   *
   * @param seconds by the clock, for the whole match
   * @param commonestRefusal the reason; null if no action was refused
   * @param difference where a second match first differed
   * @param timeUsed by seat; empty for a player that has no time bank
   */
  public record Trial(
      int ticks,
      double seconds,
      int faults,
      long refused,
      @Nullable String commonestRefusal,
      boolean repeats,
      @Nullable String difference,
      boolean scored,
      List<TimeUsed> timeUsed) {}

  /** What was found, for people. The problem may have several lines. */
  public List<String> lines() {
    List<String> lines = new ArrayList<>();
    if (found != null) {
      lines.add("Found " + found);
    }
    if (plain) {
      lines.add("It is plain Java, so it needs no sandbox of its own, and runs at full speed");
    } else if (notPlain != null) {
      lines.add("It is not plain Java, so it plays more slowly in the sandbox: " + notPlain);
    }
    if (match != null) {
      lines.add(
          String.format(
              Locale.ROOT,
              "Played %d ticks in %.2f s; faults: %d, refused actions: %d",
              match.ticks(),
              match.seconds(),
              match.faults(),
              match.refused()));
      if (match.commonestRefusal() != null) {
        lines.add(
            "Warning: the rules refused "
                + match.refused()
                + " of its actions; the commonest reason is: "
                + match.commonestRefusal().replace('_', ' '));
      }
      for (int seat = 0; seat < match.timeUsed().size(); seat++) {
        lines.add("Seat " + seat + " used " + match.timeUsed().get(seat));
      }
      if (!match.scored()) {
        lines.add("It got no score; 'terrarium run' says why");
      }
      lines.add(match.repeats() ? "It repeats" : "It does not repeat: " + match.difference());
    }
    if (problem != null) {
      lines.add(problem);
    }
    return lines;
  }
}
