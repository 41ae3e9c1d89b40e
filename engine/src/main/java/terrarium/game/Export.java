package terrarium.game;

import java.util.function.Function;
import terrarium.world.World;

/**
 * A file that a game can make from its last state.
 *
 * @param option the long option of {@code run} that names the file
 * @param start what every such text starts with, spaces aside. An earlier file that starts so is
 *     replaced; any other needs {@code --force}
 */
public record Export(String option, String help, String start, Function<World, String> text) {
  /** An export that replaces no file without {@code --force}. */
  public Export(String option, String help, Function<World, String> text) {
    this(option, help, "", text);
  }
}
