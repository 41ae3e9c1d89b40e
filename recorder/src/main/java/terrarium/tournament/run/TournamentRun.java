package terrarium.tournament.run;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import terrarium.game.InputException;
import terrarium.match.UnreadSettings;
import terrarium.play.Snapshot;
import terrarium.progress.Progress;
import terrarium.replay.Outcome;
import terrarium.replay.OutputFile;
import terrarium.replay.Overview;
import terrarium.tournament.index.ReplayIndex;
import terrarium.tournament.plan.Plan;
import terrarium.tournament.plan.Plan.PlannedMatch;
import terrarium.tournament.plan.Tournament;

/** Brings a folder up to date with a tournament: finds what it lacks, and plays that. */
public final class TournamentRun {
  private static final Set<String> TIMEOUTS = Set.of("hang", "time_bank_spent");

  /** Part {@code number}, from 1, of {@code count} even parts of a plan. */
  public record Shard(int number, int count) {
    public static final Shard WHOLE = new Shard(1, 1);

    private static final Pattern TYPED = Pattern.compile("([1-9]\\d{0,5})/([1-9]\\d{0,5})");

    public static Shard parse(String typed) {
      Matcher part = TYPED.matcher(typed);
      if (!part.matches() || Integer.parseInt(part.group(1)) > Integer.parseInt(part.group(2))) {
        throw new InputException("--shard takes I/N, with I from 1 to N, not '" + typed + "'");
      }
      return new Shard(Integer.parseInt(part.group(1)), Integer.parseInt(part.group(2)));
    }
  }

  /** What one run did. */
  public record Tally(long played, long lost, long violations) {}

  private final Tournament tournament;
  private final String timeLimits;
  private final Plan plan;
  private final TournamentFolder results;
  private final ReplayIndex index = ReplayIndex.ofThisUser();
  private final TournamentReader reader;

  public TournamentRun(Tournament tournament, TournamentFolder results, Progress progress) {
    this.tournament = tournament;
    this.results = results;
    plan = tournament.plan();
    reader = new TournamentReader(results, plan, index, progress);
    timeLimits = tournament.players().roster().options().time().describe() + "\n";
  }

  public Plan plan() {
    return plan;
  }

  /** They are read each time, apart from the files that this run has seen or written. */
  public TournamentResults results() {
    return reader;
  }

  /**
   * The matches of a shard that have no usable replay yet, or one with a timeout under other time
   * limits than this run has.
   *
   * @param retryTimeouts whether any timeout will do
   */
  public Backlog backlog(Shard shard, boolean retryTimeouts) {
    if (shard.count() > 1 && tournament.drewSeeds()) {
      throw new InputException(
          "each shard would draw secret seeds of its own; list long random ones after 'seeds:'");
    }
    BitSet wanted = new BitSet();
    List<StoredMatch.Unusable> unusable = new ArrayList<>();
    AtomicInteger place = new AtomicInteger(shard.number() - 1);
    reader.forEvery(
        shard.count(),
        place.get(),
        match -> {
          if (match.stored() instanceof StoredMatch.Unusable file) {
            unusable.add(file);
          }
          wanted.set(
              place.getAndAdd(shard.count()),
              !(match.stored() instanceof StoredMatch.Played played)
                  || (hasTimeout(played.outcome())
                      && (retryTimeouts || hadOtherLimits(match.planned()))));
        });
    return new Backlog(plan, wanted, unusable);
  }

  private boolean hadOtherLimits(PlannedMatch planned) {
    try {
      return !Files.readString(results.limitsOf(planned)).equals(timeLimits);
    } catch (IOException unknown) {
      return false;
    }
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
    AtomicLong played = new AtomicLong();
    AtomicLong lost = new AtomicLong();
    AtomicLong violations = new AtomicLong();
    UnreadSettings unread = new UnreadSettings();
    if (backlog.size() > 0) {
      try (Snapshot snapshot = Snapshot.of(tournament.players())) {
        runner.play(
            tournament,
            snapshot,
            backlog.matches(),
            results,
            (planned, report) -> {
              Outcome outcome = report.outcome();
              if (outcome == null) {
                lost.incrementAndGet();
                warnings.accept(keepLoss(planned, report.loss()));
              } else if (outcome.violation() != null) {
                violations.incrementAndGet();
                warnings.accept(
                    results.replayOf(planned) + " broke an invariant: " + outcome.violation());
              } else {
                played.incrementAndGet();
                Path file = results.replayOf(planned);
                index.noteWritten(file, () -> Overview.read(file));
                keepLimits(planned, outcome);
                planned.players().stream()
                    .map(plan.players()::get)
                    .forEach(
                        player ->
                            unread.add(
                                player.name(),
                                player.settings().keySet(),
                                report.unreadSettings()));
              }
              progress.run();
            });
      }
    }
    unread.warnings().forEach(warnings);
    results.sweep();
    index.save();
    return new Tally(played.get(), lost.get(), violations.get());
  }

  /** A replay does not say which limits its timeouts came from. */
  private void keepLimits(PlannedMatch planned, Outcome outcome) throws IOException {
    if (hasTimeout(outcome)) {
      OutputFile.write(results.limitsOf(planned), timeLimits.getBytes(UTF_8));
    } else {
      Files.deleteIfExists(results.limitsOf(planned));
    }
  }

  private String keepLoss(PlannedMatch planned, String reason) throws IOException {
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
            + reason;
    OutputFile.write(results.failureOf(planned), (cause + "\n").getBytes(UTF_8));
    return cause;
  }
}
