package terrarium.cli;

import java.nio.file.Path;
import java.util.concurrent.ThreadLocalRandom;
import terrarium.game.Games;
import terrarium.replay.Replay;

/** What every command works with. */
public record Context(Terminal terminal, Games games) {

  private static final int RANDOM_SEEDS = 1_000_000_000;

  public static long randomSeed() {
    return ThreadLocalRandom.current().nextInt(RANDOM_SEEDS);
  }

  /** Opens a replay, and warns of whatever it lacks. */
  public Replay open(Path file) {
    Replay replay = Replay.open(file);
    replay.damage().ifPresent(damage -> terminal.warn(file + " is " + damage));
    return replay;
  }
}
