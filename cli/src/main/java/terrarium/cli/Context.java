package terrarium.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import terrarium.game.Game;
import terrarium.game.Games;
import terrarium.game.Setup;
import terrarium.host.pool.WorkerPool;
import terrarium.replay.OutputGuard;
import terrarium.replay.Playback;
import terrarium.replay.Replay;
import terrarium.rerun.Rerun;
import terrarium.world.Internal;
import terrarium.world.Supported;
import terrarium.world.World;

/** What every command works with. */
@Supported
public final class Context {
  private static final int RANDOM_SEEDS = 1_000_000_000;

  private final Terminal terminal;
  private final Games games;
  private final List<String> arguments;
  private final OutputGuard outputs = new OutputGuard();
  private final List<WorkerPool> pools = new ArrayList<>();
  private boolean runsPlayers;
  private boolean keepsSeatsApart;

  Context(Terminal terminal, Games games, List<String> arguments) {
    this.arguments = arguments;
    this.terminal = terminal;
    this.games = games;
    outputs.reads(games::jars);
  }

  public Terminal terminal() {
    return terminal;
  }

  public Games games() {
    return games;
  }

  /** The game that follows the command's name, or else all. Reading a game's options takes time. */
  @Internal
  public List<Game<?, ?>> gamesInQuestion() {
    List<Game<?, ?>> named =
        games.all().stream().filter(game -> arguments.indexOf(game.name()) == 1).toList();
    return named.isEmpty() ? games.all() : named;
  }

  /** A seed for a user who gave none. */
  public static long randomSeed() {
    return ThreadLocalRandom.current().nextInt(RANDOM_SEEDS);
  }

  /** Gives each tick of a replay, full or thin, to a reader. It is one world, which changes. */
  public void readTicks(Path replay, BiConsumer<Setup, World> reader) {
    try (Replay opened = open(replay)) {
      for (Playback playback = Rerun.playback(opened, games); playback.next(); ) {
        reader.accept(opened.header().setup(), playback.world());
      }
    }
  }

  /** Opens a replay, and warns of whatever it lacks. */
  @Internal
  public Replay open(Path file) {
    Replay replay = Replay.open(file).showingIn(terminal.progress());
    outputs.reads(file);
    replay.damage().ifPresent(damage -> terminal.warn(file + " is " + damage));
    return replay;
  }

  /** A pool whose workers end with the command. */
  @Internal
  public WorkerPool newWorkers(@Nullable Integer memoryMb) {
    pools.add(new WorkerPool(games, memoryMb, false));
    return pools.get(pools.size() - 1);
  }

  void endWorkers() {
    pools.forEach(WorkerPool::close);
  }

  @Internal
  public void notePlayers() {
    runsPlayers = true;
  }

  @Internal
  public boolean keepsSeatsApart() {
    return keepsSeatsApart;
  }

  /**
   * Readies a second try of the command with each seat in its own JVM, and tells whether that could
   * help.
   */
  boolean retryApart() {
    boolean couldHelp = runsPlayers && !keepsSeatsApart;
    keepsSeatsApart = true;
    outputs.forgetOutputs();
    return couldHelp;
  }

  @Internal
  public OutputGuard outputs() {
    return outputs;
  }
}
