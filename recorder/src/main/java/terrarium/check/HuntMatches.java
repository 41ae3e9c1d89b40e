package terrarium.check;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import terrarium.analysis.logs.LogText;
import terrarium.analysis.sql.CheckResult;
import terrarium.analysis.sql.Checks;
import terrarium.game.Setup;
import terrarium.host.files.ScratchFolder;
import terrarium.host.pool.WorkerLostException;
import terrarium.host.process.HostFailure;
import terrarium.play.MatchOrder;
import terrarium.play.PooledMatches;
import terrarium.play.Roster;
import terrarium.rerun.Hunt;
import terrarium.rerun.HuntTask;

/**
 * Plays a hunt's matches in a pool, and runs the user's checks on each. The roster's last player is
 * the reference, and the others are those that are listed.
 */
public final class HuntMatches implements Hunt.Matches {
  private final PooledMatches pooled;
  private final Checks checks;

  /** Where a match fails several checks, the one that the hunt is shrinking counts. */
  private String firstFailed = "";

  public HuntMatches(PooledMatches pooled, Checks checks) {
    this.pooled = pooled;
    this.checks = checks;
  }

  @Override
  public HuntTask.Result play(Setup setup, boolean withReference) {
    HuntTask task = new HuntTask(!withReference, !withReference && !checks.isEmpty());
    try (ScratchFolder scratch = ScratchFolder.create()) {
      Path file = scratch.path().resolve("match");
      HuntTask.Result result =
          pooled.play(orderOf(setup, withReference), task, () -> Files.newOutputStream(file));
      return task.records() && result.failure().isEmpty() ? checked(result, file) : result;
    } catch (WorkerLostException e) {
      throw new HostFailure("the match of seed " + setup.seed() + " was lost: " + e.reason());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new HostFailure("the hunt was interrupted");
    }
  }

  private MatchOrder orderOf(Setup setup, boolean withReference) {
    List<MatchOrder.Seat> seats =
        new ArrayList<>(MatchOrder.ofAll(setup, pooled.roster()).players());
    MatchOrder.Seat reference = seats.remove(seats.size() - 1);
    List<Roster.Entry> entries = pooled.roster().players();
    seats.replaceAll(
        seat ->
            withReference && entries.get(seat.player()).equals(entries.get(0)) ? reference : seat);
    return new MatchOrder(setup, seats);
  }

  private HuntTask.Result checked(HuntTask.Result played, Path file) throws IOException {
    Optional<CheckResult> failed =
        checks.on(file).stream()
            .filter(CheckResult::failed)
            .min(Comparator.comparing(check -> !check.name().equals(firstFailed)));
    if (failed.isEmpty()) {
      return played;
    }
    String name = failed.get().name();
    firstFailed = firstFailed.isEmpty() ? name : firstFailed;
    return new HuntTask.Result(
        "check " + name,
        "the check " + name + " has " + LogText.count(failed.get().rows(), "row"),
        played.score(),
        played.unreadSettings());
  }
}
