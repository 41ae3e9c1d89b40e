package terrarium.cli;

/**
 * A game's own tools, found through {@link java.util.ServiceLoader} and run as {@code terrarium
 * GAME ...}.
 */
public interface GameCommands {
  String game();

  /** An object with picocli's annotations. */
  Object command(Context context);
}
