package terrarium.cli.options;

import java.io.IOException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import terrarium.cli.Context;
import terrarium.cli.Status;
import terrarium.cli.Terminal;
import terrarium.game.InputException;
import terrarium.host.pool.WorkerPool;
import terrarium.progress.Stage;
import terrarium.tournament.run.Backlog;
import terrarium.tournament.run.MatchRunner;
import terrarium.tournament.run.TournamentRun;

/** The options of a command that plays many matches, and what they do. */
public final class WorkerOptions {
  private static final int MAX_JOBS = 1024;
  private static final int LEAST_MEMORY_MB = 64;

  @Option(
      names = {"-j", "--jobs"},
      paramLabel = "N",
      description = "Matches at a time (default: one for each core)")
  public int jobs = Runtime.getRuntime().availableProcessors();

  @Option(
      names = "--worker-memory",
      paramLabel = "MB",
      description = "Java's memory for each match (default: 1024)")
  @Nullable Integer memoryMb;

  /** It lasts until the command ends. */
  public WorkerPool pool(Context context) {
    return context.newWorkers(checkedMemoryMb());
  }

  public @Nullable Integer checkedMemoryMb() {
    if (jobs < 1 || jobs > MAX_JOBS || (memoryMb != null && memoryMb < LEAST_MEMORY_MB)) {
      throw new InputException(
          "--jobs must be from 1 to "
              + MAX_JOBS
              + ", and --worker-memory at least "
              + LEAST_MEMORY_MB);
    }
    return memoryMb;
  }

  /** Plays a backlog, showing progress, and returns the exit status. */
  public int run(Context context, TournamentRun run, Backlog backlog, MatchRunner runner)
      throws IOException, InterruptedException {
    Terminal terminal = context.terminal();
    terminal.tell("Playing " + backlog.size() + " of " + run.plan().size() + " matches.");
    TournamentRun.Tally tally;
    try (Stage stage = terminal.progress().start("Playing", backlog.size(), "matches")) {
      tally = run.play(backlog, runner, terminal::warn, stage::step);
    }

    if (tally.lost() > 0) {
      terminal.tell(
          tally.lost()
              + " were lost. Each left a .failed.txt file, and is tried again on the next run.");
    }
    return Status.passedIf(tally.violations() == 0);
  }
}
