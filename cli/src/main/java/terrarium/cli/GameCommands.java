package terrarium.cli;

import terrarium.world.Supported;

/**
 * A game's own tools, found through {@link java.util.ServiceLoader} and run as {@code terrarium
 * GAME ...}.
 */
@Supported
public interface GameCommands {
  /** The word that starts these commands: the game's name. */
  String game();

  /** An object with picocli's annotations. */
  Object command(Context context);
}
