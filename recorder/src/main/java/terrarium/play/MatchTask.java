package terrarium.play;

import java.io.IOException;
import java.io.OutputStream;
import terrarium.game.Games;
import terrarium.match.Match;

/**
 * What a worker does with a match that it has started. It is a record, and so is its answer.
 *
 * @param <R> its answer
 */
public interface MatchTask<R> {
  Class<R> answerType();

  /** Plays the match. What it writes to the stream goes to whoever asked. */
  R run(Match match, Games games, OutputStream out) throws IOException;
}
