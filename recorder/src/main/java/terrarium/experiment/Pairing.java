package terrarium.experiment;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import terrarium.game.Game;
import terrarium.game.InputException;
import terrarium.game.Lineup;
import terrarium.game.Rng;
import terrarium.game.Settings;
import terrarium.game.Setup;
import terrarium.host.PlayerSpec;
import terrarium.match.Entrant;
import terrarium.match.Match;
import terrarium.play.MatchOrder;
import terrarium.rerun.ParameterRanges;

/**
 * Seats an old and a new player alike on each seed, and measures what the new one gains. The old
 * one is player 0 of the job, the new one player 1, and the company the rest.
 */
public final class Pairing {
  static final int OLD = 0;
  static final int NEW = 1;

  /** Two matches that have been asked for. */
  interface Pending {
    MatchPair await() throws IOException, InterruptedException;
  }

  private final Game<?, ?> game;
  private final ParameterRanges parameters;
  private final List<MatchOrder.Seat> company;
  private final boolean isDuel;
  private final boolean higherIsBetter;

  /**
   * Checks the game's parameters, typed as {@link ParameterRanges} takes them, against the company.
   */
  public Pairing(Game<?, ?> game, Map<String, String> typed, List<PlayerSpec> players) {
    this.game = game;
    company =
        IntStream.range(NEW + 1, players.size())
            .mapToObj(index -> new MatchOrder.Seat(index, players.get(index).settings()))
            .toList();
    // One companion fills the game's usual seats, and a longer list says how many there are.
    parameters = new ParameterRanges(game, typed, company.size() > 1 ? company.size() + 1 : 1);
    Settings first = parameters.drawnBy(0);
    boolean isAlone = game.seats(first, 2) == 1;
    if (isAlone && !company.isEmpty()) {
      throw new InputException(
          "this match has one seat, so it takes no company; leave out the other players");
    }
    isDuel =
        company.isEmpty() && !isAlone && !game.isCooperative() && game.lineup() != Lineup.SELF_PLAY;
    higherIsBetter = game.higherIsBetter(first);
    for (int seed = 0; seed < Math.min(parameters.combinations(), 100); seed++) {
      Setup setup = setupOf(seed);
      if (game.higherIsBetter(setup.settings()) != higherIsBetter) {
        throw new InputException(
            "higher scores are better with some of these values and worse with others; try each apart");
      }
      // Starting a match, which asks no player, finds the mistakes in its input files.
      Match.start(game, setup, List.of(Entrant.repeating("", ""))).close();
    }
  }

  /** Whether the two meet each other, and swap seats for the second match. */
  public boolean isDuel() {
    return isDuel;
  }

  /** Whether results are 2 points for a win and 1 for a draw, as in the game's tournaments. */
  public boolean countsPoints() {
    return game.lineup() == Lineup.ROUND_ROBIN;
  }

  private Setup setupOf(long seed) {
    Settings settings = parameters.drawnBy(seed);
    int seats = game.seats(settings, isDuel ? 2 : company.size() + 1);
    return Setup.of(game, settings, seed, seats);
  }

  Pending request(
      MatchStore store,
      long seed,
      Map<String, String> oldSettings,
      Map<String, String> newSettings) {
    MatchOrder.Seat older = new MatchOrder.Seat(OLD, oldSettings);
    MatchOrder.Seat newer = new MatchOrder.Seat(NEW, newSettings);
    Setup setup = setupOf(seed);
    MatchStore.Pending first = store.request(seat(setup, older, newer));
    MatchStore.Pending second = store.request(seat(setup, newer, older));
    return () -> pairOf(first.await(), second.await());
  }

  private MatchOrder seat(Setup setup, MatchOrder.Seat subject, MatchOrder.Seat rival) {
    List<MatchOrder.Seat> seated = new ArrayList<>();
    if (company.isEmpty()) {
      IntStream.range(0, setup.seats())
          .forEach(seat -> seated.add(isDuel && seat % 2 == 1 ? rival : subject));
    } else {
      Rng random = setup.stream("experiment", 0);
      int first = random.nextInt(company.size());
      IntStream.range(1, setup.seats())
          .forEach(seat -> seated.add(company.get((first + seat) % company.size())));
      seated.add(random.nextInt(setup.seats()), subject);
    }
    return new MatchOrder(setup, seated);
  }

  MatchPair pairOf(ExperimentMatch withOld, ExperimentMatch withNew) {
    OptionalDouble before = resultOf(withOld, OLD);
    OptionalDouble after = resultOf(withNew, NEW);
    if (!isDuel) {
      return new MatchPair(withOld, withNew, gain(before, after), before.orElse(0));
    }
    OptionalDouble swapped = resultOf(withNew, OLD);
    return new MatchPair(
        withOld,
        withNew,
        (gain(before, after) + gain(swapped, resultOf(withOld, NEW))) / 2,
        (before.orElse(0) + swapped.orElse(0)) / 2);
  }

  /** A player with no score loses by the whole of the other's. */
  private double gain(OptionalDouble before, OptionalDouble after) {
    if (before.isPresent() && after.isPresent()) {
      double change = after.getAsDouble() - before.getAsDouble();
      return higherIsBetter || countsPoints() ? change : -change;
    }
    return stakeOf(after) - stakeOf(before);
  }

  private static double stakeOf(OptionalDouble result) {
    return result.isEmpty() ? 0 : Math.max(1, Math.abs(result.getAsDouble()));
  }

  private OptionalDouble resultOf(ExperimentMatch match, int player) {
    if (match.outcome() == null) {
      return OptionalDouble.empty();
    }
    return countsPoints()
        ? match.seatsOf(player).mapToDouble(seat -> pointsOf(match, seat)).average()
        : match
            .seatsOf(player)
            .mapToObj(match::scoreOf)
            .filter(Objects::nonNull)
            .mapToDouble(Integer::doubleValue)
            .average();
  }

  private double pointsOf(ExperimentMatch match, int seat) {
    Comparator<@Nullable Integer> order =
        Comparator.nullsFirst(
            higherIsBetter
                ? Comparator.<Integer>naturalOrder()
                : Comparator.<Integer>reverseOrder());
    return IntStream.range(0, match.order().players().size())
        .filter(other -> other != seat)
        .map(other -> 1 + Integer.signum(order.compare(match.scoreOf(seat), match.scoreOf(other))))
        .average()
        .orElse(1);
  }
}
