package terrarium.play;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import org.apache.commons.io.function.IOSupplier;
import org.jspecify.annotations.Nullable;
import terrarium.game.Game;
import terrarium.host.Host;
import terrarium.host.HostOptions;
import terrarium.host.JavaLauncher;
import terrarium.host.PlayerSpec;
import terrarium.host.java.runtime.SharedJvmError;
import terrarium.host.pool.WorkerKind;
import terrarium.host.pool.WorkerLostException;
import terrarium.host.pool.WorkerPool;
import terrarium.host.process.HostFailure;
import terrarium.match.Entrant;
import terrarium.replay.OutputFile;

/**
 * Plays matches of one roster in a pool's workers, from any number of threads. A match that has a
 * plain stranger is played in a confined worker. In any other, no stranger's code is in the worker,
 * which starts the seats' sandboxes itself.
 */
public final class PooledMatches {
  private interface Attempt<R> {
    R make(boolean apart) throws IOException, InterruptedException, WorkerLostException;
  }

  private final String rosterId = UUID.randomUUID().toString();
  private final Roster roster;
  private final Host host;
  private final Game<?, ?> game;
  private final boolean hasOtherHashes;

  public PooledMatches(WorkerPool workers, Roster roster) {
    this(roster.hostIn(workers), roster, false);
  }

  private PooledMatches(Host host, Roster roster, boolean hasOtherHashes) {
    this.host = host;
    this.roster = roster;
    this.hasOtherHashes = hasOtherHashes;
    game = host.workers().games().named(roster.game());
  }

  /** For players that play from where a host finds them. */
  public static PooledMatches of(Host host, Game<?, ?> game, List<PlayerSpec> players) {
    return new PooledMatches(host, Roster.of(game, host.base(), host.options(), players), false);
  }

  /** The same players, in JVMs whose identity hashes differ from these. */
  public PooledMatches withOtherHashes() {
    return new PooledMatches(host, roster, true);
  }

  public Roster roster() {
    return roster;
  }

  /**
   * Records a match in a file, which appears only when it is whole.
   *
   * @throws InputException if a player cannot be loaded here
   * @throws terrarium.host.process.HostFailure if this machine failed twice
   */
  public MatchReport record(MatchOrder order, boolean thin, Path target)
      throws IOException, InterruptedException {
    try {
      return twice(
          apart -> {
            try (OutputFile file = new OutputFile(target)) {
              MatchReport report =
                  once(order, new RecordTask(thin, roster.root()), file.stream(), apart);
              try {
                file.commit();
              } catch (NoSuchFileException e) {
                // Another run that shares the folder may have finished this match, and swept away
                // the copy.
                if (Files.notExists(target)) {
                  throw e;
                }
              }
              return report;
            }
          });
    } catch (WorkerLostException e) {
      return MatchReport.lost(e.reason());
    }
  }

  /** Plays a match with a task, whose output goes to a stream that is opened for each attempt. */
  public <R> R play(MatchOrder order, MatchTask<R> task, IOSupplier<OutputStream> output)
      throws IOException, InterruptedException, WorkerLostException {
    return twice(
        apart -> {
          try (OutputStream out = output.get()) {
            return once(order, task, out, apart);
          }
        });
  }

  /**
   * If a match takes its worker down, as running out of memory does, any seat may be to blame. So
   * it is played again with each Java seat in its own JVM.
   */
  private static <R> R twice(Attempt<R> attempt)
      throws IOException, InterruptedException, WorkerLostException {
    try {
      return attempt.make(false);
    } catch (WorkerLostException | HostFailure | SharedJvmError e) {
      return attempt.make(true);
    }
  }

  private <R> R once(MatchOrder order, MatchTask<R> task, OutputStream out, boolean apart)
      throws IOException, InterruptedException, WorkerLostException {
    HostOptions options = apart ? roster.options().apart() : roster.options();
    Map<Integer, Entrant> asked =
        options.mayConfine() && !options.keepsSeatsApart() ? askedFor(order) : Map.of();
    List<PlayRequest.Seating> seats =
        order.players().stream().map(seat -> seatingOf(seat, asked.get(seat.player()))).toList();
    // Plain seats share the heap, so it is no larger than one may use.
    int memoryMb =
        asked.isEmpty()
            ? Integer.MAX_VALUE
            : Objects.requireNonNullElse(options.seatMemoryMb(), Integer.MAX_VALUE);
    try (SeatRelay relay = new SeatRelay(game, order.setup(), asked, out)) {
      return host.workers()
          .run(
              new WorkerKind(
                  !asked.isEmpty(), List.of(), memoryMb, hasOtherHashes, asksOnlyPrograms(order)),
              new PlayRequest<>(
                  rosterId, roster.with(options, List.of()), order.setup(), seats, task),
              relay,
              WorkerPool.NO_LIMIT);
    }
  }

  /** Where an action is code, a seat is asked once, and the engine does the rest. */
  private boolean asksOnlyPrograms(MatchOrder order) {
    return !game.actionsAreCode()
        && order.players().stream()
            .map(seat -> roster.resolve(roster.players().get(seat.player()), host).launcher())
            .allMatch(launcher -> launcher != null && launcher.isProgram());
  }

  /**
   * The players that a confined worker would have to ask for; none if the match needs no such
   * worker.
   */
  private Map<Integer, Entrant> askedFor(MatchOrder order) {
    Map<Integer, Entrant> supplied = new HashMap<>();
    for (MatchOrder.Seat seat : order.players()) {
      supplied.put(seat.player(), roster.resolve(roster.players().get(seat.player()), host));
    }
    supplied.values().removeIf(entrant -> entrant.origin() == Entrant.Origin.BUILT_IN);
    if (supplied.values().stream()
        .noneMatch(
            entrant ->
                entrant.launcher() instanceof JavaLauncher java
                    && java.isStranger()
                    && java.plainCode().isPresent())) {
      return Map.of();
    }
    // A seat that this JVM started would have this JVM's hashes.
    return hasOtherHashes
            && supplied.values().stream().map(SeatRelay::plainCodeOf).anyMatch(Optional::isEmpty)
        ? Map.of()
        : supplied;
  }

  private PlayRequest.Seating seatingOf(MatchOrder.Seat seat, @Nullable Entrant asked) {
    return asked == null
        ? new PlayRequest.Found(roster.players().get(seat.player()), seat.settings())
        : new PlayRequest.Asked(
            seat.player(),
            SeatRelay.plainCodeOf(asked).isPresent(),
            requireNonNull(asked.launcher()).mayRemember(),
            asked.name(),
            asked.player(),
            seat.settings());
  }
}
