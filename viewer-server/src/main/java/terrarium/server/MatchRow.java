package terrarium.server;

import static com.fasterxml.jackson.annotation.JsonInclude.Include.NON_NULL;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import terrarium.game.Game;
import terrarium.game.Games;
import terrarium.game.Setup;
import terrarium.replay.Header;
import terrarium.replay.Outcome;
import terrarium.tournament.plan.Plan;
import terrarium.tournament.plan.Plan.PlannedMatch;

/**
 * What a page's lists say of one match, as one flat object.
 *
 * @param replay its path; null if its worker died
 * @param error why the file cannot be read
 * @param tournament its tournament's folder, in the library alone
 * @param superseded true if the plan no longer wants it
 */
@JsonInclude(NON_NULL)
public record MatchRow(
    @Nullable String replay,
    @Nullable String error,
    @JsonUnwrapped @Nullable Start start,
    @JsonUnwrapped @Nullable Result result,
    @JsonUnwrapped @Nullable Scoring scoring,
    @Nullable String tournament,
    @Nullable Boolean superseded) {

  /** How it was set up. The seed is text, because JavaScript would round a large number. */
  public record Start(
      String game, String seed, Map<String, String> parameters, List<String> seats) {
    static Start of(Plan plan, PlannedMatch match, Map<String, String> parameters, int seats) {
      return new Start(
          plan.game(),
          Long.toString(plan.seeds().get(match.seed())),
          parameters,
          plan.seatNames(match, seats));
    }
  }

  /**
   * How it ended. The lists are by seat.
   *
   * @param failure the invariant that it broke, or why it left no replay
   * @param unfinished true if the file ends before the match did
   */
  @JsonInclude(NON_NULL)
  public record Result(
      @Nullable List<@Nullable Integer> scores,
      @Nullable List<Integer> faults,
      @Nullable String failure,
      @Nullable Boolean unfinished) {
    static Result of(@Nullable Outcome outcome) {
      if (outcome == null) {
        return new Result(null, null, null, true);
      }
      String failure = outcome.violation() == null ? null : outcome.violation().toString();
      return new Result(
          outcome.scores(),
          outcome.seats().stream().map(Outcome.SeatOutcome::faults).toList(),
          failure,
          (failure == null && outcome.unfinished()) ? true : null);
    }
  }

  /** What a page needs to say who won. */
  public record Scoring(boolean cooperative, boolean higherIsBetter) {
    static Scoring of(Plan plan) {
      return new Scoring(plan.cooperative(), plan.higherIsBetter());
    }

    static Optional<Scoring> of(Game<?, ?> game, Setup setup) {
      try {
        return Optional.of(
            new Scoring(game.isCooperative(), game.higherIsBetter(setup.settings())));
      } catch (RuntimeException parametersThatTheGameDoesNotKnow) {
        return Optional.empty();
      }
    }
  }

  /** What a game makes of a replay's parameters. It says who wins only if it is installed. */
  record Rules(Map<String, String> parameters, @Nullable Scoring scoring) {
    static Rules of(Setup setup, Games games) {
      return new Rules(
          games.parametersOf(setup),
          games.find(setup.game()).flatMap(game -> Scoring.of(game, setup)).orElse(null));
    }
  }

  static MatchRow of(
      String replay,
      Setup setup,
      List<Header.SeatLabel> labels,
      @Nullable Outcome outcome,
      Rules rules) {
    List<String> seats = labels.stream().map(Header.SeatLabel::name).toList();
    Start start = new Start(setup.game(), Long.toString(setup.seed()), rules.parameters(), seats);
    return new MatchRow(replay, null, start, Result.of(outcome), rules.scoring(), null, null);
  }

  static MatchRow unreadable(String replay, String error) {
    return new MatchRow(replay, error, null, null, null, null, null);
  }

  /** A planned match that was played. */
  static MatchRow played(
      Plan plan,
      PlannedMatch match,
      Map<String, String> parameters,
      Outcome outcome,
      String replay) {
    Start start = Start.of(plan, match, parameters, outcome.seats().size());
    return new MatchRow(replay, null, start, Result.of(outcome), Scoring.of(plan), null, null);
  }

  /** A planned match that left no replay. */
  static MatchRow failed(
      Plan plan, PlannedMatch match, Map<String, String> parameters, String cause) {
    Start start = Start.of(plan, match, parameters, match.players().size());
    Result result = new Result(null, null, cause, null);
    return new MatchRow(null, null, start, result, Scoring.of(plan), null, null);
  }

  /**
   * As a match that a tournament's plan wants. The plan says who won, if it is of the same game.
   */
  MatchRow wantedBy(String folder, Plan plan) {
    boolean isSameGame = start != null && start.game().equals(plan.game());
    return new MatchRow(
        replay, error, start, result, isSameGame ? Scoring.of(plan) : scoring, folder, null);
  }

  MatchRow supersededIn(String folder) {
    return new MatchRow(replay, error, start, result, scoring, folder, true);
  }
}
