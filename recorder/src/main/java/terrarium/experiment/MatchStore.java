package terrarium.experiment;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import terrarium.game.InputException;
import terrarium.game.Sha256;
import terrarium.host.pool.WorkerPool;
import terrarium.match.UnreadSettings;
import terrarium.match.Violation;
import terrarium.play.Jobs;
import terrarium.play.MatchOrder;
import terrarium.play.MatchReport;
import terrarium.play.PlayerSet;
import terrarium.play.PooledMatches;
import terrarium.play.Snapshot;
import terrarium.replay.Outcome;
import terrarium.replay.OutputFile;
import terrarium.replay.Replay;
import tools.jackson.databind.json.JsonMapper;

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

  private final PlayerSet players;
  private final Path folder;
  private final int jobs;
  private final Snapshot snapshot;
  private final WorkerPool workers;
  private final PooledMatches matches;
  private final Jobs threads;
  private final Map<Path, Future<MatchReport>> started = new HashMap<>();
  private final UnreadSettings unread = new UnreadSettings();
  private final Map<Path, Violation> violations = new LinkedHashMap<>();

  private final Consumer<String> warnings;
  private int reports;

  public MatchStore(
      PlayerSet players, Path folder, WorkerPool workers, int jobs, Consumer<String> warnings)
      throws IOException {
    this.warnings = warnings;
    this.players = players;
    this.folder = Files.createDirectories(folder);
    this.jobs = jobs;
    this.workers = workers;
    snapshot = Snapshot.of(players);
    matches = new PooledMatches(workers, snapshot.roster());
    threads = new Jobs(jobs);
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
      started.put(file, threads.start(() -> matches.record(order, true, file)));
    }
    Future<MatchReport> report = requireNonNull(started.get(file));
    return () -> reported(order, file, Jobs.await(report));
  }

  private Path fileOf(MatchOrder order) {
    String key =
        JsonMapper.shared().writeValueAsString(order)
            + players.roster().options().time()
            + order.players().stream()
                .map(
                    seat ->
                        players.spec(seat.player()).name()
                            + players.fingerprints().get(seat.player()))
                .collect(joining());
    return folder.resolve(Sha256.of(key).substring(0, ID_LENGTH) + Replay.SUFFIX);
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

  private ExperimentMatch reported(MatchOrder order, Path file, MatchReport report) {
    Outcome outcome = report.outcome();
    if (outcome == null) {
      return new ExperimentMatch(order, file, null, report.loss());
    }
    order
        .players()
        .forEach(
            seat ->
                unread.add(
                    players.spec(seat.player()).name(),
                    seat.settings().keySet(),
                    report.unreadSettings()));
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
    return finished(order, file, outcome);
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
    threads.close();
    workers.close();
    snapshot.close();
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
