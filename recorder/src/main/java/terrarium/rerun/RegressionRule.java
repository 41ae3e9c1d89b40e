package terrarium.rerun;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import terrarium.game.Game;
import terrarium.game.Games;
import terrarium.game.InputException;
import terrarium.replay.Outcome;
import terrarium.replay.Replay;
import terrarium.rerun.Regression.Case;
import terrarium.rerun.Regression.Result;
import terrarium.world.Schema;

/** Compares a recorded match with today's, and decides whether its test has passed. */
record RegressionRule(Games games, boolean onlyIfWorse, boolean update) {
  Case judge(Replay old, Path fresh, Outcome now, Game<?, ?> game, SeatAssignment.Seats assigned) {
    Outcome before = old.outcome().orElseThrow();
    if (now.violation() != null) {
      return new Case(old.path(), Result.FAILED, "it breaks an invariant: " + now.violation());
    }
    List<String> setbacks =
        onlyIfWorse
            ? setbacks(before, now, assigned, game.higherIsBetter(old.header().setup().settings()))
            : List.of();
    if (!setbacks.isEmpty()) {
      return new Case(old.path(), Result.FAILED, String.join("; ", setbacks));
    }
    List<String> changes = changes(old, fresh, now);
    if (changes.isEmpty()) {
      return new Case(old.path(), Result.PASSED, "");
    }
    if (onlyIfWorse) {
      changes.add(0, "no worse, but changed");
    }
    return new Case(
        old.path(),
        update ? Result.UPDATED : onlyIfWorse ? Result.PASSED : Result.FAILED,
        String.join("; ", changes));
  }

  private List<String> changes(Replay old, Path fresh, Outcome now) {
    Outcome before = old.outcome().orElseThrow();
    List<String> changes = new ArrayList<>();
    try (Replay today = Replay.open(fresh)) {
      Diff.between(old, today, games)
          .filter(difference -> !before.unfinished() || difference.tick() <= before.lastTick())
          .ifPresent(difference -> changes.add(difference.describe("the file", "today's match")));
    } catch (InputException e) {
      // An old thin file cannot be expanded once the rules have changed under it.
      changes.add(String.valueOf(e.getMessage()).replace(old.path() + ": ", ""));
    }
    changes.addAll(before.unfinished() ? List.of() : Diff.ofOutcomes(before, now));
    return changes;
  }

  private static List<String> setbacks(
      Outcome before, Outcome now, SeatAssignment.Seats assigned, boolean higherIsBetter) {
    List<String> setbacks = new ArrayList<>();
    for (int seat = 0; seat < now.seats().size(); seat++) {
      if (!assigned.replaced().isEmpty() && !assigned.replaced().contains(seat)) {
        continue;
      }
      Outcome.SeatOutcome was = before.seats().get(seat);
      Outcome.SeatOutcome is = now.seats().get(seat);
      if (was.score() != null
          && (is.score() == null
              || (higherIsBetter ? is.score() < was.score() : is.score() > was.score()))) {
        setbacks.add(
            "seat "
                + seat
                + " scored "
                + Schema.SCORE.format(is.score())
                + ", and had scored "
                + was.score());
      }
      Outcome.FaultAt fault = is.firstFault();
      if (fault != null
          && (was.firstFault() == null
              || is.faults() > was.faults()
              || !fault.cause().equals(was.firstFault().cause()))) {
        setbacks.add(
            "seat "
                + seat
                + " has a new fault (first: "
                + fault.cause()
                + " at tick "
                + fault.tick()
                + ")");
      }
    }
    return setbacks;
  }
}
