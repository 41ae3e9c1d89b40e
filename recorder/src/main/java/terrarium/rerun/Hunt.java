package terrarium.rerun;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import terrarium.game.Game;
import terrarium.game.InputException;
import terrarium.game.Parameter;
import terrarium.game.Settings;
import terrarium.game.Setup;
import terrarium.match.Entrant;
import terrarium.match.Match;
import terrarium.match.UnreadSettings;
import terrarium.rerun.ParameterRanges.Range;
import terrarium.world.Event;
import terrarium.world.Field;
import terrarium.world.Schema;
import terrarium.world.World;

/** Searches seeds and parameter ranges for a match that fails, and then makes that match small. */
public final class Hunt {

  /** Each try at a hang costs seconds, so shrinking must end somewhere. */
  private static final int MAX_SHRINK_TRIES = 120;

  /**
   * A failing match.
   *
   * @param kind what a smaller match must share with it to be the same failure
   */
  public record Find(Setup setup, String kind, String description) {}

  /**
   * A match also fails if seat 0 scores under this, or has no score.
   *
   * @param reference a player that shows, in seat 0's place, that a smaller match allows the score
   */
  public record Bar(double score, Entrant reference) {
    boolean isMissedBy(int scored) {
      return scored == Field.NO_NUMBER || scored < score;
    }
  }

  private static final String LOW_SCORE = "score";

  private final Game<?, ?> game;
  private final List<Entrant> entrants;
  private final UnreadSettings unread = new UnreadSettings();
  private final @Nullable Bar below;
  private final ParameterRanges parameters;
  private int shrinkTries;

  /** Checks what is to be searched, which is typed as {@link ParameterRanges} takes it. */
  public Hunt(
      Game<?, ?> game, Map<String, String> typed, List<Entrant> entrants, @Nullable Bar below) {
    this.game = game;
    this.entrants = entrants;
    this.below = below;
    parameters = new ParameterRanges(game, typed, entrants.size());
  }

  /** Plays one seed, with parameters drawn from their ranges by that seed. */
  public Optional<Find> trySeed(long seed) {
    return play(parameters.drawnBy(seed), seed);
  }

  /**
   * Lowers each ranged number while the match fails in the same way, and for a fault or a broken
   * invariant each number that was left at its default too. Any score is low in a small enough
   * game, so a low one counts only where the reference reaches the bar.
   */
  public Find shrink(Find found) {
    List<Range> shrinkable = new ArrayList<>(parameters.ranges());
    for (Parameter parameter : game.parameters()) {
      if (!found.kind().equals(LOW_SCORE)
          && parameter.type() == Parameter.Type.NUMBER
          && !parameters.wasGiven(parameter)
          && found.setup().settings().has(parameter)) {
        shrinkable.add(new Range(parameter, parameter.min(), parameter.max()));
      }
    }
    Find smallest = found;
    for (Find before = null; !smallest.equals(before); ) {
      before = smallest;
      for (Range range : shrinkable) {
        smallest = lower(smallest, range);
      }
    }
    return smallest;
  }

  /** Tries the bottom of the range, and then bisects. */
  private Find lower(Find found, Range range) {
    Parameter parameter = range.parameter();
    Find smallest = found;
    int low = range.low();
    int failing = found.setup().settings().number(parameter);
    for (int candidate = low;
        low < failing && shrinkTries++ < MAX_SHRINK_TRIES;
        candidate = low + (failing - low) / 2) {
      Optional<Find> smaller =
          playIfAllowed(
              smallest.setup().settings().with(parameter, parameter.format(candidate)),
              found.setup().seed());
      if (smaller.isPresent()
          && smaller.get().kind().equals(found.kind())
          && isThePlayersOwn(smaller.get())) {
        smallest = smaller.get();
        failing = candidate;
      } else {
        low = candidate + 1;
      }
    }
    return smallest;
  }

  /** False for a low score in a match where the reference scores low too. */
  public boolean isThePlayersOwn(Find found) {
    if (below == null || !found.kind().equals(LOW_SCORE)) {
      return true;
    }
    List<Entrant> seated =
        entrants.stream()
            .map(entrant -> entrant.equals(entrants.get(0)) ? below.reference() : entrant)
            .toList();
    try (Match match = Match.start(game, found.setup(), seated)) {
      while (!match.isOver()) {
        match.advance();
      }
      return !below.isMissedBy(match.world().scores().get(0));
    }
  }

  private Optional<Find> playIfAllowed(Settings settings, long seed) {
    try {
      return play(settings, seed);
    } catch (InputException tooSmallForItsPlayers) {
      return Optional.empty();
    }
  }

  /** Of the matches that have been played to their end. */
  public UnreadSettings unreadSettings() {
    return unread;
  }

  private Optional<Find> play(Settings settings, long seed) {
    Setup setup = Setup.of(game, settings, seed, entrants.size());
    try (Match match = Match.start(game, setup, entrants)) {
      World world = match.world();
      while (!match.isOver()) {
        match.advance();
        if (!world.events().isEmpty() && world.events().get(0).is(Schema.FAULT)) {
          Event fault = world.events().get(0);
          return Optional.of(
              new Find(
                  setup,
                  "fault " + fault.value(Schema.CAUSE),
                  "tick " + world.tick() + ": " + fault));
        }
      }
      unread.add(match);
      int score = world.scores().get(0);
      Optional<Find> low =
          below != null && below.isMissedBy(score)
              ? Optional.of(
                  new Find(
                      setup,
                      LOW_SCORE,
                      "seat 0 scored " + Schema.SCORE.format(Schema.SCORE.valueOf(score))))
              : Optional.empty();
      return match
          .violation()
          .map(
              violation ->
                  new Find(setup, "invariant " + violation.invariant(), violation.toString()))
          .or(() -> low);
    }
  }
}
