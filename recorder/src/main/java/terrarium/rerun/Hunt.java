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
import terrarium.host.PlayerSpec;
import terrarium.match.UnreadSettings;
import terrarium.progress.Progress;
import terrarium.progress.Stage;
import terrarium.rerun.ParameterRanges.Range;
import terrarium.world.Schema;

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

  /** Plays the matches that a hunt tries. */
  public interface Matches {
    /**
     * With the reference, that player has the place of the first, to show what score a match
     * allows.
     */
    HuntTask.Result play(Setup setup, boolean withReference);
  }

  private static final String LOW_SCORE = "score";

  private final Game<?, ?> game;
  private final List<PlayerSpec> players;
  private final Matches matches;
  private final UnreadSettings unread = new UnreadSettings();
  private final @Nullable Double below;
  private final ParameterRanges parameters;
  private int shrinkTries;

  /**
   * Checks what is to be searched, which is typed as {@link ParameterRanges} takes it.
   *
   * @param players each with its name
   * @param below a match also fails if seat 0 scores under this, or has no score
   */
  public Hunt(
      Game<?, ?> game,
      Map<String, String> typed,
      List<PlayerSpec> players,
      @Nullable Double below,
      Matches matches) {
    this.game = game;
    this.players = players;
    this.matches = matches;
    this.below = below;
    parameters = new ParameterRanges(game, typed, players.size());
  }

  /**
   * Plays seed after seed, each with parameters that it draws from their ranges, until one fails.
   */
  public Optional<Find> firstIn(long firstSeed, long lastSeed, Progress progress) {
    try (Stage stage =
        progress.start("Hunting", lastSeed - firstSeed + 1, "matches").mayEndEarly()) {
      for (long seed = firstSeed; seed <= lastSeed; seed++, stage.step()) {
        Optional<Find> found = play(parameters.drawnBy(seed), seed);
        if (found.isPresent()) {
          return found;
        }
      }
      return Optional.empty();
    }
  }

  /**
   * Lowers each ranged number while the match fails in the same way, and for any failure but a low
   * score each number that was left at its default too. Any score is low in a small enough game, so
   * a low one counts only where the reference reaches the bar.
   */
  @SuppressWarnings("try") // The stage is only shown.
  public Find shrink(Find found, Progress progress) {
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
    try (Stage stage =
        progress
            .follow("Shrinking", () -> shrinkTries, MAX_SHRINK_TRIES, "matches")
            .mayEndEarly()) {
      for (Find before = null; !smallest.equals(before); ) {
        before = smallest;
        for (Range range : shrinkable) {
          smallest = lower(smallest, range);
        }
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
    return !isLow(matches.play(found.setup(), true).score());
  }

  private boolean isLow(@Nullable Integer score) {
    return below != null && (score == null || score < below);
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
    Setup setup = Setup.of(game, settings, seed, players.size());
    HuntTask.Result result = matches.play(setup, false);
    if (!result.failure().isEmpty()) {
      return Optional.of(new Find(setup, result.failure(), result.description()));
    }
    players.stream()
        .limit(setup.seats())
        .forEach(
            player ->
                unread.add(player.name(), player.settings().keySet(), result.unreadSettings()));
    return isLow(result.score())
        ? Optional.of(
            new Find(setup, LOW_SCORE, "seat 0 scored " + Schema.SCORE.format(result.score())))
        : Optional.empty();
  }
}
