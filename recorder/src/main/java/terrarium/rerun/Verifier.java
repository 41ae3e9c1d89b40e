package terrarium.rerun;

import java.util.List;
import org.jspecify.annotations.Nullable;
import terrarium.game.Game;
import terrarium.game.Games;
import terrarium.game.InputException;
import terrarium.game.Setup;
import terrarium.match.InvariantChecker;
import terrarium.match.Violation;
import terrarium.replay.Header;
import terrarium.replay.Outcome;
import terrarium.replay.Playback;
import terrarium.replay.Replay;
import terrarium.replay.Summariser;
import terrarium.rerun.Verdict.Check;
import terrarium.world.World;

/** Proves a replay honest, in one pass: checksums, invariants, and a re-run with no player code. */
public final class Verifier {
  private final Replay replay;
  private final Games games;
  private final Header header;
  private Check checksums = Check.PASSED;
  private Check invariants = Check.PASSED;
  private Check rerun = Check.PASSED;

  private Verifier(Replay replay, Games games) {
    this.replay = replay;
    this.games = games;
    header = replay.header();
  }

  public static Verdict verify(Replay replay, Games games) {
    return new Verifier(replay, games).verify();
  }

  private Verdict verify() {
    if (!replay.isIntact()) {
      Integer firstMissing = replay.missing().isEmpty() ? null : replay.missing().get(0).first();
      checksums =
          Check.failed(
              firstMissing,
              "the file is "
                  + replay.damage().orElseThrow()
                  + "; 'terrarium repair' salvages the rest");
    }
    Rerun.obstacle(replay, games).ifPresent(obstacle -> rerun = Check.notMade(obstacle));
    if (header.thin() && !isOpen(rerun)) {
      return new Verdict(
          checksums, Check.notMade("a thin file has no states without a re-run"), rerun);
    }
    try {
      readTicks();
      replay.checkNotes();
    } catch (InputException e) {
      Check failure =
          e instanceof DivergenceException divergence
              ? Check.failed(
                  divergence.tick(), "tick " + divergence.tick() + ": " + divergence.problem())
              : Check.failed(
                  null, String.valueOf(e.getMessage()).replace(replay.path() + ": ", ""));
      rerun = rerun.result() == Verdict.Result.FAILED ? rerun : failure;
      invariants =
          isOpen(invariants) ? Check.notMade("not all of the ticks could be read") : invariants;
    }
    return new Verdict(checksums, invariants, rerun);
  }

  private void readTicks() {
    Playback playback = Rerun.playback(replay, games);
    World world = playback.world();
    Game<?, ?> game = games.find(header.setup().game()).orElse(null);
    Setup setup = game == null ? null : setupFor(game);
    InvariantChecker checker =
        game == null || setup == null ? null : new InvariantChecker(game, setup, world);
    if (checker == null) {
      invariants =
          Check.notMade(
              game == null
                  ? "its game is not installed"
                  : "they are not those of its rules version");
    }
    Lockstep again =
        game != null && setup != null && isOpen(rerun) && !header.thin()
            ? new Lockstep(replay, playback, Rerun.withoutPlayers(replay, game, setup, playback))
            : null;
    Summariser summariser = new Summariser(header, world);
    while (playback.next()) {
      summariser.add();
      Violation violation =
          checker != null && isOpen(invariants)
              ? checker.check(world.tick() == replay.lastTick())
              : null;
      if (violation != null) {
        invariants = Check.failed(violation.tick(), violation.toString());
      }
      if (again != null && isOpen(rerun)) {
        rerun = rerunTick(again, world.tick());
      }
    }
    checkEnding(summariser);
  }

  private @Nullable Setup setupFor(Game<?, ?> game) {
    try {
      return Rerun.setupOf(replay, game);
    } catch (InputException e) {
      if (game.canRun(header.setup().rulesVersion())) {
        throw e;
      }
      return null;
    }
  }

  private Check rerunTick(Lockstep again, int tick) {
    if (!replay.missing().isEmpty() && tick > replay.missing().get(0).first()) {
      return Check.notMade("it cannot go past the missing " + replay.missing().get(0));
    }
    Difference difference = again.follow();
    return difference == null
        ? Check.PASSED
        : Check.failed(difference.tick(), difference.describe("the file", "the re-run"));
  }

  private void checkEnding(Summariser summariser) {
    if (replay.lastTick() < 0) {
      invariants = Check.notMade("there are no ticks");
      rerun = invariants;
    }
    Outcome stored = replay.outcome().orElse(null);
    if (stored == null || !replay.isIntact() || rerun.result() == Verdict.Result.FAILED) {
      return;
    }
    Outcome worked = summariser.outcome();
    List<String> changes = Diff.ofOutcomes(stored, worked);
    if (!changes.isEmpty()
        || !stored.seats().equals(worked.seats())
        || !replay.hasChartsOf(summariser)) {
      rerun =
          Check.failed(
              worked.lastTick(),
              "tick "
                  + worked.lastTick()
                  + ", the summary does not tell what the ticks hold"
                  + (changes.isEmpty()
                      ? ""
                      : " (summary -> ticks: " + String.join(", ", changes) + ")"));
    } else if (stored.violation() != null && isOpen(invariants)) {
      invariants =
          Check.failed(stored.violation().tick(), "its summary reports " + stored.violation());
    }
  }

  /** Whether a check has found nothing so far, and is still being made. */
  private static boolean isOpen(Check check) {
    return check.result() == Verdict.Result.PASSED;
  }
}
