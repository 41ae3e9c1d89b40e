package terrarium.tournament.run;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.FileSystemException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import terrarium.game.InputException;
import terrarium.match.UnreadSettings;
import terrarium.replay.Outcome;
import terrarium.replay.OutputFile;
import terrarium.tournament.plan.Plan;
import terrarium.tournament.plan.Plan.PlannedMatch;
import terrarium.tournament.plan.Tournament;

/** Brings a folder up to date with a tournament: finds what it lacks, and plays that. */
public final class TournamentRun {
  private static final Set<String> TIMEOUTS = Set.of("hang", "time_bank_spent");

  /** Part {@code number}, from 1, of {@code count} even parts of a plan. */
  public record Shard(int number, int count) {
    public static final Shard WHOLE = new Shard(1, 1);
  }

  /** What one run did. */
  public record Tally(long played, long lost, long violations) {}

  private final Tournament tournament;
  private final Plan plan;
  private final TournamentFolder results;

  public TournamentRun(Tournament tournament, TournamentFolder results) {
    this.tournament = tournament;
    this.results = results;
    plan = tournament.plan();
  }

  public Plan plan() {
    return plan;
  }

  /**
   * The matches of a shard that have no usable replay yet, or only one with a timeout that is to be
   * retried.
   */
  public Backlog backlog(Shard shard, boolean retryTimeouts) {
    BitSet wanted = new BitSet();
    List<StoredMatch.Unusable> unusable = new ArrayList<>();
    Iterator<PlannedMatch> own =
        plan.matches(index -> index % shard.count() == shard.number() - 1).iterator();
    for (long index = shard.number() - 1L; own.hasNext(); index += shard.count()) {
      StoredMatch stored = results.find(plan, own.next());
      if (stored instanceof StoredMatch.Unusable file) {
        unusable.add(file);
      }
      wanted.set(
          (int) index,
          !(stored instanceof StoredMatch.Played played)
              || (retryTimeouts && hasTimeout(played.outcome())));
    }
    return new Backlog(plan, wanted, unusable);
  }

  private static boolean hasTimeout(Outcome outcome) {
    return outcome.seats().stream()
        .map(Outcome.SeatOutcome::lastFault)
        .anyMatch(fault -> fault != null && TIMEOUTS.contains(fault.cause()));
  }

  /** Plays a backlog into a folder, and tells of each match that is over. */
  public Tally play(
      Backlog backlog, MatchRunner runner, Consumer<String> warnings, Runnable progress)
      throws IOException, InterruptedException {
    results.write(plan);
    for (StoredMatch.Unusable bad : backlog.unusable()) {
      warnings.accept(
          bad.file()
              + ": "
              + bad.problem()
              + "; it is now "
              + results.setAside(bad.file())
              + ", and its match is played again");
    }
    Map<WorkerProcess.Status, Long> counts = new ConcurrentHashMap<>();
    UnreadSettings unread = new UnreadSettings();
    if (backlog.size() > 0) {
      try (Snapshot snapshot = Snapshot.of(tournament)) {
        runner.play(
            snapshot,
            backlog.matches(),
            results,
            (planned, report) -> {
              counts.merge(report.status(), 1L, Long::sum);
              troubleOf(planned, report).ifPresent(warnings);
              if (report.status() == WorkerProcess.Status.PLAYED) {
                List<String> names = List.of(report.detail().split(" ", -1));
                planned.players().stream()
                    .map(plan.players()::get)
                    .forEach(
                        player -> unread.add(player.name(), player.settings().keySet(), names));
              }
              progress.run();
            });
      }
    }
    unread.warnings().forEach(warnings);
    results.sweep();
    return new Tally(
        counts.getOrDefault(WorkerProcess.Status.PLAYED, 0L),
        counts.getOrDefault(WorkerProcess.Status.LOST, 0L),
        counts.getOrDefault(WorkerProcess.Status.BROKE_INVARIANT, 0L));
  }

  private Optional<String> troubleOf(PlannedMatch planned, WorkerProcess.Report report)
      throws IOException {
    return switch (report.status()) {
      case PLAYED -> Optional.empty();
      case BROKE_INVARIANT ->
          Optional.of(results.replayOf(planned) + " broke an invariant: " + report.detail());
      case UNFIT -> throw new InputException(report.detail());
      case CANNOT_WRITE ->
          throw new FileSystemException(
              results.replayOf(planned).toString(), null, report.detail());
      case LOST -> {
        String cause =
            "The match of "
                + planned.players().stream()
                    .map(player -> plan.players().get(player).name())
                    .collect(joining(", "))
                + " on seed "
                + plan.seeds().get(planned.seed())
                + " with "
                + plan.settings().get(planned.setting()).parameters()
                + " was lost: "
                + report.detail();
        OutputFile.write(results.failureOf(planned), (cause + "\n").getBytes(UTF_8));
        yield Optional.of(cause);
      }
    };
  }
}
