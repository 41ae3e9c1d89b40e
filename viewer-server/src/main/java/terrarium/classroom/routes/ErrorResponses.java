package terrarium.classroom.routes;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.javalin.config.JavalinConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpResponseException;
import java.io.EOFException;
import java.io.IOException;
import org.apache.commons.io.IOUtils;
import terrarium.classroom.Limits;
import terrarium.classroom.work.Classroom;
import terrarium.game.InputException;

/** Turns each failure into a sentence in plain text, which holds none of the server's paths. */
record ErrorResponses(Classroom classroom) {
  void addTo(JavalinConfig config) {
    config.routes.exception(
        HttpResponseException.class,
        (problem, context) ->
            send(context, problem.getStatus(), String.valueOf(problem.getMessage())));
    config.routes.exception(
        InputException.class,
        (problem, context) -> send(context, 422, String.valueOf(problem.getMessage())));
    config.routes.exception(
        Exception.class,
        (problem, context) -> {
          // A caller who has left in mid-request is no news.
          if (!(problem instanceof EOFException)) {
            classroom
                .options()
                .log()
                .accept(context.method() + " " + context.endpoint().path + " failed: " + problem);
          }
          send(context, 500, "The server failed. The instructor's terminal shows why.");
        });
  }

  private void send(Context context, int status, String message) {
    // A client that is still sending would see only a broken connection.
    if (Authentication.isKnown(context)
        && context.req().getContentLengthLong() <= Limits.REPLAY_BYTES) {
      try {
        IOUtils.skip(context.bodyInputStream(), Limits.REPLAY_BYTES);
      } catch (IOException ignored) {
        // It has left.
      }
    }
    context
        .status(status)
        .contentType("text/plain; charset=utf-8")
        .result(classroom.withoutPaths(message).getBytes(UTF_8));
  }
}
