package terrarium.host.pool;

import java.io.IOException;

/**
 * Work for a {@link Worker}. It is a record, and so is its answer, of what {@link
 * terrarium.host.isolation.ValueCodec} carries.
 *
 * @param <R> its answer
 */
public interface Request<R> {
  Class<R> answerType();

  /**
   * Does the work, in the worker.
   *
   * @throws terrarium.game.InputException with a message for whoever asked
   */
  R run(Worker worker) throws IOException, InterruptedException, WorkerLostException;
}
