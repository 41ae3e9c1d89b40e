package terrarium.classroom.routes;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.javalin.config.JavalinConfig;
import io.javalin.http.Context;
import io.javalin.http.Header;
import io.javalin.http.HttpResponseException;
import java.io.EOFException;
import java.io.IOException;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import org.eclipse.jetty.ee10.servlet.ServletContextRequest;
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
    if (context.res().isCommitted()) {
      breakOff(context, status, message);
      return;
    }
    // A download may have begun, of which nothing has left yet.
    context.res().resetBuffer();
    context.res().setContentLengthLong(-1);
    Stream.of(Header.CONTENT_DISPOSITION, Header.CONTENT_RANGE, Header.ETAG)
        .forEach(context::removeHeader);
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

  /** Once 200 has been sent, only a broken connection tells the client that it has not got all. */
  private void breakOff(Context context, int status, String message) {
    if (status != 500) {
      classroom.options().log().accept(context.endpoint().path + " broke off: " + message);
    }
    ServletContextRequest.getServletContextRequest(context.req())
        .getServletChannel()
        .abort(new IOException(message));
  }
}
