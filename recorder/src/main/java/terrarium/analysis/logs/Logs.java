package terrarium.analysis.logs;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import terrarium.game.InputException;
import terrarium.progress.Progress;
import terrarium.progress.Stage;
import terrarium.replay.Header;
import terrarium.replay.Outcome;
import terrarium.replay.Overview;
import terrarium.replay.Replay;
import terrarium.replay.ReplayFolder;
import terrarium.tournament.plan.Plan;
import terrarium.tournament.run.TournamentFolder;

/** The logs and faults of a replay, of a tournament's planned matches, or of any other folder. */
public final class Logs {
  private final Path path;
  private final LogFilter filter;
  private final Consumer<String> warnings;
  private final TournamentFolder results;
  private final @Nullable Plan plan;
  private final boolean isFolder;
  private final AtomicLong replays = new AtomicLong();
  private final Set<String> names = new HashSet<>();
  private int number = -1;

  /**
   * Finds the wanted seats.
   *
   * @throws InputException if there are no replays, or no such seat
   */
  public Logs(Path path, LogFilter filter, Consumer<String> warnings) {
    this.path = path;
    this.filter = filter;
    this.warnings = warnings;
    isFolder = Files.isDirectory(path);
    results = new TournamentFolder(path);
    plan = results.hasPlan() ? results.plan() : null;
    if (filter.seat() != null) {
      findSeat(filter.seat());
    }
  }

  /** Gives a reader each wanted entry, replay by replay and in order of tick. */
  public void read(Consumer<LogEntry> reader, Progress progress) {
    List<Path> files = files().toList();
    try (Stage stage = progress.start("Reading", files.size(), "replays")) {
      for (Path file : files) {
        read(file, reader);
        stage.step();
      }
    }
  }

  /** The most frequent first. It reads on every core. */
  public List<FaultGroups.Group> groupFaults(Progress progress) {
    List<Path> files = files().toList();
    try (Stage stage = progress.start("Reading", files.size(), "replays")) {
      return files.parallelStream()
          .collect(
              FaultGroups::new,
              (groups, file) -> {
                read(file, groups::add);
                stage.step();
              },
              FaultGroups::addAll)
          .groups();
    }
  }

  /** How many replays with a wanted seat have been read. */
  public long replays() {
    return replays.get();
  }

  private void findSeat(String seat) {
    Set<String> known = new TreeSet<>();
    if (plan != null) {
      plan.players().forEach(player -> known.add(player.name()));
      names.addAll(plan.entrantsOf(seat));
    } else {
      for (Iterator<Path> files = files().iterator(); files.hasNext() && !known.contains(seat); ) {
        overviewOf(files.next(), reportedWhenItIsRead -> {})
            .ifPresent(
                overview -> overview.header().seats().forEach(label -> known.add(label.name())));
      }
      if (known.contains(seat)) {
        names.add(seat);
      } else if (!isFolder
          && seat.matches("\\d{1,6}")
          && Integer.parseInt(seat) < Overview.read(path).header().seats().size()) {
        number = Integer.parseInt(seat);
      }
    }
    if (names.isEmpty() && number < 0) {
      throw new InputException(
          path + ": no seat is named " + seat + "; choose from " + String.join(", ", known));
    }
  }

  private Stream<Path> files() {
    Plan planned = plan;
    if (planned == null) {
      return ReplayFolder.listSome(path).stream();
    }
    return planned
        .matches()
        .filter(
            match ->
                match.players().stream()
                    .anyMatch(player -> isWanted(planned.players().get(player).name())))
        .filter(this::wasPlayed)
        .map(results::replayOf);
  }

  private boolean wasPlayed(Plan.PlannedMatch match) {
    boolean played = Files.exists(results.replayOf(match));
    if (!played && Files.exists(results.failureOf(match))) {
      warnings.accept("a match was lost, and has no logs; see " + results.failureOf(match));
    }
    return played;
  }

  private boolean isWanted(String name) {
    return filter.seat() == null || names.contains(name);
  }

  private void read(Path file, Consumer<LogEntry> reader) {
    Overview overview = overviewOf(file, warnings).orElse(null);
    if (overview == null) {
      return;
    }
    List<Header.SeatLabel> labels = overview.header().seats();
    int[] seats =
        IntStream.range(0, labels.size())
            .filter(seat -> seat == number || isWanted(labels.get(seat).name()))
            .toArray();
    replays.addAndGet(Integer.signum(seats.length));
    Outcome outcome = overview.outcome();
    if (filter.faultsOnly() && outcome != null) {
      seats = IntStream.of(seats).filter(seat -> outcome.seats().get(seat).faults() > 0).toArray();
    }
    if (seats.length > 0) {
      try (Replay replay = Replay.open(file)) {
        replay.damage().ifPresent(damage -> warnings.accept(file + " is " + damage));
        new ReplayLog(replay, seats, filter).read(reader);
      } catch (InputException e) {
        leaveOut(e, warnings);
      }
    }
  }

  private Optional<Overview> overviewOf(Path file, Consumer<String> listener) {
    try {
      return Optional.of(Overview.read(file));
    } catch (InputException e) {
      leaveOut(e, listener);
      return Optional.empty();
    }
  }

  /** In a folder, one bad file hides no other. */
  private void leaveOut(InputException problem, Consumer<String> listener) {
    if (!isFolder) {
      throw problem;
    }
    listener.accept("left out " + problem.getMessage());
  }
}
