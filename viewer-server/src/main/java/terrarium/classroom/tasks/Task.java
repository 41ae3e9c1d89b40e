package terrarium.classroom.tasks;

import java.io.IOException;
import java.util.function.Consumer;
import terrarium.game.Games;

/**
 * A piece of work, which travels to its JVM as JSON, as its result travels back.
 *
 * @param <R> its result
 */
public interface Task<R> {
  Class<R> resultType();

  /**
   * Does the work.
   *
   * @param progress takes lines for the server
   * @throws InputException with a message for whoever asked for it
   */
  R run(Games games, Consumer<String> progress) throws IOException, InterruptedException;
}
