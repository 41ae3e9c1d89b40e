package terrarium.classroom.tasks;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import terrarium.classroom.ClassFolder;
import terrarium.game.TextFile;
import terrarium.host.SettingOverrides;
import terrarium.host.clock.TimeOverrides;
import terrarium.host.isolation.Isolation;
import terrarium.host.pool.Message;
import terrarium.host.pool.Request;
import terrarium.host.pool.Worker;
import terrarium.host.pool.WorkerPool;
import terrarium.progress.Progress;
import terrarium.tournament.plan.Tournament;
import terrarium.tournament.run.Backlog;
import terrarium.tournament.run.LocalRunner;
import terrarium.tournament.run.TournamentFolder;
import terrarium.tournament.run.TournamentRun;

/**
 * Plays what a frozen round's folder lacks, as {@code tournament} does. Each line of progress is
 * {@code PLAYED/MATCHES}, or else a warning.
 */
public record RoundTask(String classFolder, String round, Isolation isolation, int jobs)
    implements Request<Boolean> {
  public static final Pattern COUNT = Pattern.compile("(\\d+)/(\\d+)");

  @Override
  public Class<Boolean> answerType() {
    return Boolean.class;
  }

  @Override
  public Boolean run(Worker worker) throws IOException, InterruptedException {

    // A round gives way to checks and practice matches, for which someone is waiting.
    try (WorkerPool workers = new WorkerPool(worker.games(), null, true)) {
      play(workers, line -> worker.tell(new Message.Progress(line)));
    }
    return true;
  }

  private ClassFolder folder() {
    return new ClassFolder(Path.of(classFolder));
  }

  TournamentFolder results() {
    return new TournamentFolder(folder().round(round));
  }

  Tournament read(TextFile file, WorkerPool workers, Consumer<String> warnings) {
    ClassFolder folder = folder();
    TournamentFolder results = results();
    return Tournament.read(
        file,
        folder.root(),
        workers,
        new Tournament.Options(
            List.of(),
            true,
            false,
            TimeOverrides.NONE,
            SettingOverrides.NONE,
            isolation,
            null,
            results.earlierPlan(),
            path -> folder.isServers(path) || results.isResults(path),
            warnings));
  }

  private void play(WorkerPool workers, Consumer<String> progress)
      throws IOException, InterruptedException {
    TournamentFolder results = results();
    Tournament tournament = read(TextFile.read(folder().frozenRound(round)), workers, progress);
    TournamentRun run = new TournamentRun(tournament, results, new Progress());
    Backlog backlog = run.backlog(TournamentRun.Shard.WHOLE, false);
    long matches = tournament.plan().size();
    AtomicLong played = new AtomicLong(matches - backlog.size());
    // The first count tells the server that the folder has this freeze's plan.
    results.write(tournament.plan());
    progress.accept(played + "/" + matches);
    run.play(
        backlog,
        new LocalRunner(workers, jobs),
        progress,
        () -> {
          synchronized (played) {
            progress.accept(played.incrementAndGet() + "/" + matches);
          }
        });
  }
}
