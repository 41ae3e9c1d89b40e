package terrarium.rerun;

import java.util.List;
import org.jspecify.annotations.Nullable;
import terrarium.game.Game;
import terrarium.game.Games;
import terrarium.game.InputException;
import terrarium.game.Setup;
import terrarium.match.InvariantChecker;
import terrarium.match.Match;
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
      invariants = Check.notMade("a thin file has no states without a re-run");
      return verdict();
    }
    try {
      readTicks();
      replay.checkNotes();
    } catch (InputException e) {
      Check failure =
          e instanceof DivergenceException divergence
              ? failureAt(divergence)
              : Check.failed(
                  null, String.valueOf(e.getMessage()).replace(replay.path() + ": ", ""));
      rerun = rerun.result() == Verdict.Result.FAILED ? rerun : failure;
      invariants =
          isOpen(invariants) ? Check.notMade("not all of the ticks could be read") : invariants;
    }
    return verdict();
  }

  private Verdict verdict() {
    Game<?, ?> game = isOpen(rerun) ? Rerun.gameOf(replay, games) : null;
    return new Verdict(checksums, invariants, rerun, Unproven.in(replay, game));
  }

  private static Check failureAt(DivergenceException divergence) {
    return Check.failed(
        divergence.tick(), "tick " + divergence.tick() + ": " + divergence.problem());
  }

  private void readTicks() {
    Playback playback =
        header.thin()
            ? new ThinPlayback(
                replay,
                Rerun.gameOf(replay, games),
                recording -> new AskedDecisions(replay, recording))
            : replay.stored();
    World world = playback.world();
    Game<?, ?> game = games.find(header.setup().game()).orElse(null);
    Setup setup = game == null ? null : setupFor(game);
    boolean lacksInputs =
        game != null && !header.hiddenActions().isEmpty() && !game.actionsAreCode();
    InvariantChecker checker =
        game == null || setup == null || lacksInputs
            ? null
            : new InvariantChecker(game, setup, world);
    if (checker == null) {
      invariants =
          Check.notMade(
              game == null
                  ? "its game is not installed"
                  : lacksInputs
                      ? "they may need the hidden actions"
                      : "they are not those of its rules version");
    }
    Match match = null;
    Lockstep again = null;
    if (playback instanceof ThinPlayback thin) {
      match = thin.match();
    } else if (game != null && setup != null && isOpen(rerun)) {
      match = Rerun.withoutPlayers(replay, game, setup, new AskedDecisions(replay, playback));
      again = new Lockstep(replay, playback, match);
    }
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
    if (match != null && isOpen(rerun)) {
      rerun = checkClaimsAbout(match);
    }
    checkEnding(summariser);
  }

  /** What the file says of a match that it has been shown to hold. */
  private Check checkClaimsAbout(Match match) {
    if (match.isOver() && replay.outcome().filter(Outcome::unfinished).isPresent()) {
      int tick = match.world().tick();
      return Check.failed(
          tick, "tick " + tick + ", the match is over, but its summary says that it went on");
    }
    return HeaderCheck.rewording(header.schema(), match.world().schema())
        .map(
            difference ->
                Check.failed(
                    null,
                    "the ticks are right, but "
                        + difference
                        + "; either the file was altered, or the game was, without a new rules version"))
        .orElse(Check.PASSED);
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
    try {
      Difference difference = again.follow();
      return difference == null
          ? Check.PASSED
          : Check.failed(difference.tick(), difference.describe("the file", "the re-run"));
    } catch (DivergenceException divergence) {
      return failureAt(divergence);
    }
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
    if (!replay.hasSummaryOf(summariser)) {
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
