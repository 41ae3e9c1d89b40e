package terrarium.server;

import io.javalin.http.Context;
import io.javalin.http.Header;
import io.javalin.http.HttpStatus;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * Spares a client the answer that it has already. Jetty's {@code QuotedCSV.Etags} throws on a
 * malformed list, and its {@code EtagUtils} does not match a tag that a proxy has made weak.
 */
final class ConditionalRequest {
  private ConditionalRequest() {}

  /** Gives the answer its ETag, and makes it a 304 if the request names that tag. */
  static boolean isUnchanged(Context context, String tag) {
    context.header(Header.ETAG, tag);
    // A class has already said that nothing may be stored, which is stricter.
    if (!context.res().containsHeader(Header.CACHE_CONTROL)) {
      context.header(Header.CACHE_CONTROL, "no-cache");
    }
    boolean known =
        Stream.of(Objects.toString(context.header(Header.IF_NONE_MATCH), "").split(","))
            .map(each -> each.strip().replaceFirst("^W/", ""))
            .anyMatch(each -> each.equals(tag) || each.equals("*"));
    if (known) {
      context.status(HttpStatus.NOT_MODIFIED);
    }
    return known;
  }
}
