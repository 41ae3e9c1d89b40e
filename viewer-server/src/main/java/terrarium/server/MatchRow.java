package terrarium.server;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import terrarium.game.Game;
import terrarium.game.Games;
import terrarium.game.Setup;
import terrarium.replay.Header;
import terrarium.replay.Outcome;
import terrarium.replay.Overview;
import terrarium.tournament.plan.Plan;
import terrarium.tournament.plan.Plan.PlannedMatch;

/** What a page's lists say of one match. docs/server.md describes the keys. */
final class MatchRow {

  private MatchRow() {}

  /** A replay, which says who won only if its game is installed. */
  static Map<String, @Nullable Object> of(Overview overview, String replay, Games games) {
    Setup setup = overview.header().setup();
    List<String> seats = overview.header().seats().stream().map(Header.SeatLabel::name).toList();
    Map<String, @Nullable Object> row =
        begin(setup.game(), setup.seed(), setup.settings().values(), seats);
    row.put("replay", replay);
    putOutcome(row, overview.outcome());
    games.find(setup.game()).ifPresent(game -> putScoring(row, game, setup));
    return row;
  }

  /** A planned match that was played. */
  static Map<String, @Nullable Object> played(
      Plan plan, PlannedMatch match, Outcome outcome, String replay) {
    Map<String, @Nullable Object> row = planned(plan, match, outcome.seats().size());
    row.put("replay", replay);
    putOutcome(row, outcome);
    return row;
  }

  /** A planned match that left no replay. */
  static Map<String, @Nullable Object> failed(Plan plan, PlannedMatch match, String cause) {
    Map<String, @Nullable Object> row = planned(plan, match, match.players().size());
    row.put("failure", cause);
    return row;
  }

  static void putScoring(Map<String, @Nullable Object> row, Plan plan) {
    row.put("cooperative", plan.cooperative());
    row.put("higherIsBetter", plan.higherIsBetter());
  }

  private static void putScoring(Map<String, @Nullable Object> row, Game<?, ?> game, Setup setup) {
    try {
      row.put("higherIsBetter", game.higherIsBetter(setup.settings()));
      row.put("cooperative", game.isCooperative());
    } catch (RuntimeException ignored) {
      // A file's parameters may be none that the game knows, and then no winner is named.
    }
  }

  private static Map<String, @Nullable Object> planned(Plan plan, PlannedMatch match, int seats) {
    Map<String, @Nullable Object> row =
        begin(
            plan.game(),
            plan.seeds().get(match.seed()),
            plan.settings().get(match.setting()).parameters(),
            plan.seatNames(match, seats));
    putScoring(row, plan);
    return row;
  }

  private static Map<String, @Nullable Object> begin(
      String game, long seed, Map<String, String> parameters, List<String> seats) {
    Map<String, @Nullable Object> row = new LinkedHashMap<>();
    row.put("game", game);
    // JavaScript would round a large number.
    row.put("seed", Long.toString(seed));
    row.put("parameters", parameters);
    row.put("seats", seats);
    return row;
  }

  private static void putOutcome(Map<String, @Nullable Object> row, @Nullable Outcome outcome) {
    if (outcome != null) {
      row.put("scores", outcome.scores());
      row.put("faults", outcome.seats().stream().map(Outcome.SeatOutcome::faults).toList());
    }
    if (outcome != null && outcome.violation() != null) {
      row.put("failure", String.valueOf(outcome.violation()));
    } else if (outcome == null || outcome.unfinished()) {
      row.put("unfinished", true);
    }
  }
}
