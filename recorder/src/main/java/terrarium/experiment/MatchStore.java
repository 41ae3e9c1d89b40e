package terrarium.experiment;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import terrarium.game.InputException;
import terrarium.game.Sha256;
import terrarium.match.UnreadSettings;
import terrarium.match.Violation;
import terrarium.replay.Outcome;
import terrarium.replay.OutputFile;
import terrarium.replay.Overview;
import terrarium.replay.Replay;
import terrarium.tournament.plan.MatchOrder;
import terrarium.tournament.plan.Plan;
import terrarium.tournament.plan.Tournament;
import terrarium.tournament.run.WorkerPool;
import terrarium.tournament.run.WorkerProcess;

/**
 * Plays each distinct match once. A replay is named after all that decides it, so a run resumes.
 */
public final class MatchStore implements AutoCloseable {
  private static final int ID_LENGTH = 20;

  /** After this many matches a misspelt setting is told of, so that the run can be stopped. */
  private static final int EARLY_MATCHES = 10;

  /** A match that has been asked for. */
  interface Pending {
    ExperimentMatch await() throws IOException, InterruptedException;
  }

  private final Tournament players;
  private final Path folder;
  private final int jobs;
  private final WorkerPool workers;
  private final Map<Path, Future<WorkerProcess.Report>> started = new HashMap<>();
  private final UnreadSettings unread = new UnreadSettings();
  private final Map<Path, Violation> violations = new LinkedHashMap<>();

  private final Consumer<String> warnings;
  private int reports;

  public MatchStore(
      Tournament players, Path folder, int jobs, List<String> jvmOptions, Consumer<String> warnings)
      throws IOException {
    this.warnings = warnings;
    this.players = players;
    this.folder = Files.createDirectories(folder);
    this.jobs = jobs;
    workers = new WorkerPool(players, jobs, jvmOptions);
  }

  int jobs() {
    return jobs;
  }

  Pending request(MatchOrder order) {
    Path file = fileOf(order);
    if (!started.containsKey(file)) {
      Optional<Outcome> stored = outcomeIn(file);
      if (stored.isPresent()) {
        return () -> finished(order, file, stored.get());
      }
      started.put(file, workers.play(order, file));
    }
    Future<WorkerProcess.Report> report = requireNonNull(started.get(file));
    return () -> {
      try {
        return reported(order, file, report.get());
      } catch (ExecutionException e) {
        throw new IOException(e.getCause());
      }
    };
  }

  private Path fileOf(MatchOrder order) {
    String key =
        order.line()
            + players.job().host().time()
            + order.players().stream()
                .map(seat -> contestantOf(seat).name() + contestantOf(seat).fingerprint())
                .collect(joining());
    return folder.resolve(Sha256.of(key).substring(0, ID_LENGTH) + Replay.SUFFIX);
  }

  private Plan.Contestant contestantOf(MatchOrder.Seat seat) {
    return players.plan().players().get(seat.player());
  }

  private static Optional<Outcome> outcomeIn(Path file) {
    if (!Files.exists(file)) {
      return Optional.empty();
    }
    try (Replay replay = Replay.open(file)) {
      return replay.damage().isPresent() ? Optional.empty() : replay.outcome();
    } catch (InputException damaged) {
      return Optional.empty();
    }
  }

  private ExperimentMatch reported(MatchOrder order, Path file, WorkerProcess.Report report)
      throws IOException {
    return switch (report.status()) {
      case UNFIT -> throw new InputException(report.detail());
      case CANNOT_WRITE -> throw new FileSystemException(file.toString(), null, report.detail());
      case LOST -> new ExperimentMatch(order, file, null, report.detail());
      case PLAYED, BROKE_INVARIANT -> {
        List<String> names = List.of(report.detail().split(" ", -1));
        order
            .players()
            .forEach(
                seat -> unread.add(contestantOf(seat).name(), seat.settings().keySet(), names));
        if (++reports == EARLY_MATCHES) {
          unread
              .names()
              .forEach(
                  name ->
                      warnings.accept(
                          "the setting "
                              + name
                              + " has not been read so far; if it is misspelt, stop with Ctrl-C"));
        }
        yield finished(order, file, requireNonNull(Overview.read(file).outcome()));
      }
    };
  }

  private ExperimentMatch finished(MatchOrder order, Path file, Outcome outcome) {
    Optional.ofNullable(outcome.violation()).ifPresent(broken -> violations.put(file, broken));
    return new ExperimentMatch(order, file, outcome, "");
  }

  public UnreadSettings unreadSettings() {
    return unread;
  }

  /** The invariants that matches broke, by replay. */
  public Map<Path, Violation> violations() {
    return violations;
  }

  @Override
  public void close() throws IOException {
    workers.close();
    try (DirectoryStream<Path> dropped =
        Files.newDirectoryStream(folder, "*" + OutputFile.TEMPORARY_SUFFIX)) {
      for (Path file : dropped) {
        if (started.containsKey(
            file.resolveSibling(
                file.getFileName().toString().substring(0, ID_LENGTH) + Replay.SUFFIX))) {
          Files.deleteIfExists(file);
        }
      }
    }
  }
}
