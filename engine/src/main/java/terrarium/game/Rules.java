package terrarium.game;

/** One match of a game: a deterministic function of its setup and its actions. */
public interface Rules {

  /** Plays one tick. */
  void tick();

  boolean isOver();
}
