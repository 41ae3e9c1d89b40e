package terrarium.player;

import java.util.List;
import terrarium.game.TextFile;

/**
 * Lets players that were written for another simulator's interface play a game. It is found through
 * {@link java.util.ServiceLoader}, so the game knows nothing of it.
 */
public interface Adapter {

  /** The name of its game. */
  String game();

  /** The interface that such players implement. Sources in its package are never compiled. */
  Class<?> foreignType();

  /** Wraps an instance of that interface as one of the game's own players. */
  Player<?, ?> adapt(Object foreign);

  /** Java sources that such players may use without having them. */
  default List<TextFile> supportSources() {
    return List.of();
  }

  /** Classes of the interface that each seat gets its own copy of, as if they were the player's. */
  default List<Class<?>> perSeatClasses() {
    return List.of();
  }
}
