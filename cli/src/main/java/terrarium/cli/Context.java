package terrarium.cli;

import java.nio.file.Path;
import terrarium.game.Games;
import terrarium.replay.Replay;

/** What every command works with. */
public record Context(Terminal terminal, Games games) {

  /** Opens a replay, and warns of whatever it lacks. */
  public Replay open(Path file) {
    Replay replay = Replay.open(file);
    replay.damage().ifPresent(damage -> terminal.tell("warning: " + file + " is " + damage));
    return replay;
  }
}
