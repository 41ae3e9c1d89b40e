package terrarium.export;

import java.util.Collection;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import terrarium.host.Host;
import terrarium.match.Entrant;
import terrarium.replay.Header;
import terrarium.tournament.plan.Plan;

/**
 * Who a copy is for, and so what it may hold.
 *
 * @param names of the seats whose private material stays
 * @param handOut whether it is for those seats alone, and holds only their matches
 * @param hidesCode whether it lacks the other seats' actions, in a game where those are code
 */
public record Audience(Set<String> names, boolean handOut, boolean hidesCode) {
  private static final String WITHHELD = "the reason is private";

  public Audience(Set<String> names, boolean handOut) {
    this(names, handOut, false);
  }

  /** Anyone, who may also see the private material of these players. */
  public static Audience anyone(Collection<String> kept) {
    return new Audience(new TreeSet<>(kept), false);
  }

  public static Audience group(String name) {
    return new Audience(Set.of(name), true);
  }

  public Audience hidingCode(boolean hide) {
    return new Audience(names, handOut, hide);
  }

  /**
   * The seats whose code is not for this audience. A built-in player's is public, but in a fork its
   * seat may hold the code of the player that it replaced.
   */
  public Set<Integer> privateSeats(Header header) {
    return IntStream.range(0, header.seats().size())
        .filter(seat -> !owns(header.seats().get(seat).name()))
        .filter(
            seat ->
                header.parent() != null
                    || header.seats().get(seat).origin() != Entrant.Origin.BUILT_IN)
        .boxed()
        .collect(Collectors.toSet());
  }

  /** The same audience in a tournament, where a name stands for all of its group's entrants. */
  Audience within(Plan plan) {
    Set<String> all = new TreeSet<>(names);
    names.forEach(name -> all.addAll(plan.entrantsOf(name)));
    return new Audience(all, handOut, hidesCode);
  }

  boolean owns(String name) {
    return names.contains(name);
  }

  /** Whether it gets a match, or a tournament, of these players. */
  boolean gets(Stream<String> players) {
    return !handOut || players.anyMatch(this::owns);
  }

  /** A command line can hold anything, and a hand-in's path may name its authors. */
  Header.SeatLabel shown(Header.SeatLabel seat) {
    if (owns(seat.name())) {
      return seat;
    }
    boolean byName =
        Host.isProgram(seat.player()) || (handOut && seat.origin() != Entrant.Origin.BUILT_IN);
    return new Header.SeatLabel(seat.name(), byName ? seat.name() : seat.player(), seat.origin());
  }

  Plan shown(Plan plan) {
    return plan.withSettingsOf(names, plan.skipped().stream().map(this::shown).toList());
  }

  /** A reason quotes a compiler's error, or the command line that could not be run. */
  private Plan.Skipped shown(Plan.Skipped player) {
    return !owns(player.name()) && (handOut || Host.isProgram(player.reason()))
        ? new Plan.Skipped(player.name(), WITHHELD)
        : player;
  }
}
