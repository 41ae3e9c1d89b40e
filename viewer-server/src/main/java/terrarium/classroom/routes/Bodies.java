package terrarium.classroom.routes;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.javalin.http.ContentTooLargeResponse;
import io.javalin.http.Context;
import io.javalin.http.Header;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.Optional;
import terrarium.classroom.Limits;
import terrarium.classroom.api.ApiJson;
import terrarium.game.InputException;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.DeserializationFeature;

/** Reads what a request holds, and writes an answer. */
final class Bodies {
  private static final int JSON_BYTES = 64 << 10;

  private Bodies() {}

  static void send(Context context, Object answer) {
    context.contentType("application/json").result(ApiJson.MAPPER.writeValueAsBytes(answer));
  }

  /** An empty body stands for an object with no keys. */
  static <T> T read(Context context, Class<T> type, String example) throws IOException {
    byte[] body = upload(context, JSON_BYTES).readNBytes(JSON_BYTES);
    try {
      return Optional.ofNullable(
              ApiJson.MAPPER
                  .readerFor(type)
                  .with(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
                  .<T>readValue(body.length == 0 ? "{}".getBytes(UTF_8) : body))
          .orElseThrow();
    } catch (JacksonException | NoSuchElementException e) {
      throw new InputException("The body must be JSON such as " + example, e);
    }
  }

  /** Refuses at once a body that is said to be too long. */
  static InputStream upload(Context context, long limit) {
    if (context.req().getContentLengthLong() > limit) {
      throw new ContentTooLargeResponse(
          limit < Limits.MIB ? "The request is too long." : Limits.tooLarge(limit));
    }
    return context.bodyInputStream();
  }

  static String query(Context context, String key) {
    return Objects.toString(context.queryParam(key), "").strip();
  }

  /** A number in the path. Any other text names nothing. */
  static int number(Context context, String key) {
    return context.pathParam(key).matches("\\d{1,9}")
        ? Integer.parseInt(context.pathParam(key))
        : -1;
  }

  /** Starts a download, whose name is made of plain names only. */
  static OutputStream download(Context context, String type, String name) throws IOException {
    context
        .contentType(type)
        .header(Header.CONTENT_DISPOSITION, "attachment; filename=\"" + name + "\"");
    return context.res().getOutputStream();
  }
}
