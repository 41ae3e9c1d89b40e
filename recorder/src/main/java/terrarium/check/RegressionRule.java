package terrarium.check;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import terrarium.game.Games;
import terrarium.game.InputException;
import terrarium.game.Setup;
import terrarium.replay.Outcome;
import terrarium.replay.Overview;
import terrarium.replay.Replay;
import terrarium.rerun.Diff;
import terrarium.rerun.Difference;
import terrarium.world.FaultCause;
import terrarium.world.Schema;

/**
 * What makes today's match fail against a recorded one.
 *
 * @param onlyIfWorse fail only on a worse score or a new fault, in the replaced seats if any
 * @param update rewrite the files that changed, in place of failing
 * @param acceptsFaults whether an update may bring a new fault
 * @param strict fail if a seat could only repeat its recorded actions
 */
public record RegressionRule(
    boolean onlyIfWorse, boolean update, boolean acceptsFaults, boolean strict) {
  /** The first difference is a tick, and null if none was found. */
  record Ruling(
      Regression.Result result, List<String> reasons, @Nullable Integer firstDifference) {}

  Ruling judge(Replay old, Path fresh, Games games, Set<Integer> replaced) {
    Outcome before = old.outcome().orElseThrow();
    Outcome now = requireNonNull(Overview.read(fresh).outcome());
    List<String> changes = new ArrayList<>();
    Optional<Difference> difference = Optional.empty();
    try (Replay today = Replay.open(fresh)) {
      difference =
          Diff.between(old, today, games)
              .filter(found -> !before.unfinished() || found.tick() <= before.lastTick());
      difference.ifPresent(found -> changes.add(found.describe("the file", "today's match")));
    } catch (InputException e) {
      // An old thin file cannot be expanded once the rules have changed under it.
      changes.add(String.valueOf(e.getMessage()).replace(old.path() + ": ", ""));
    }
    changes.addAll(before.unfinished() ? List.of() : Diff.ofOutcomes(before, now));
    Integer tick = difference.map(Difference::tick).orElse(null);

    Setup setup = old.header().setup();
    List<String> setbacks =
        setbacks(before, now, replaced, games.named(setup.game()).higherIsBetter(setup.settings()));
    if (!setbacks.isEmpty()) {
      return new Ruling(Regression.Result.FAILED, setbacks, tick);
    }
    if (changes.isEmpty()) {
      return new Ruling(Regression.Result.PASSED, changes, tick);
    }
    if (onlyIfWorse) {
      changes.add(0, "no worse, but changed");
    }
    return new Ruling(
        update
            ? Regression.Result.UPDATED
            : onlyIfWorse ? Regression.Result.PASSED : Regression.Result.FAILED,
        changes,
        tick);
  }

  private List<String> setbacks(
      Outcome before, Outcome now, Set<Integer> replaced, boolean higherIsBetter) {
    if (now.violation() != null) {
      return List.of("it breaks an invariant: " + now.violation());
    }
    List<String> setbacks = new ArrayList<>();
    for (int seat = 0; seat < now.seats().size(); seat++) {
      boolean isJudged = onlyIfWorse && (replaced.isEmpty() || replaced.contains(seat));
      Outcome.SeatOutcome was = before.seats().get(seat);
      Outcome.SeatOutcome is = now.seats().get(seat);
      if (isJudged
          && was.score() != null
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
      if ((update ? !acceptsFaults : isJudged)
          && fault != null
          && (was.firstFault() == null
              || is.faults() > was.faults()
              || !fault.cause().equals(was.firstFault().cause())
              || (isFatal(is.lastFault()) && !isFatal(was.lastFault())))) {
        setbacks.add(
            "seat %d has a new fault (first: %s at tick %d)%s"
                .formatted(
                    seat,
                    fault.cause(),
                    fault.tick(),
                    update ? ", which --update takes only with --force" : ""));
      }
    }
    return setbacks;
  }

  private static boolean isFatal(Outcome.@Nullable FaultAt fault) {
    return fault != null && FaultCause.isFatal(fault.cause());
  }
}
