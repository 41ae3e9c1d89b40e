package terrarium.server;

import io.javalin.http.Context;
import io.javalin.http.HandlerType;
import io.javalin.http.Header;
import io.javalin.http.HttpStatus;
import java.io.EOFException;
import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.channels.WritableByteChannel;
import java.util.Optional;

/** Sends a file or a range of it. Javalin's own ways ignore Range, or compress a partial body. */
final class FileResponse {
  private FileResponse() {}

  static void send(Context context, FileChannel channel, String tag) throws IOException {
    context.contentType("application/zstd").header(Header.ACCEPT_RANGES, "bytes");
    if (ConditionalRequest.isUnchanged(context, tag)) {
      return;
    }
    long size = channel.size();
    String condition = context.header(Header.IF_RANGE);
    Optional<ByteRange> asked =
        condition == null || condition.equals(tag)
            ? ByteRange.parse(context.header(Header.RANGE), size)
            : Optional.empty();
    ByteRange range = asked.orElse(new ByteRange(0, size - 1));
    if (asked.isPresent() && !range.isSatisfiable()) {
      context
          .status(HttpStatus.RANGE_NOT_SATISFIABLE)
          .header(Header.CONTENT_RANGE, "bytes */" + size);
      return;
    }
    if (asked.isPresent()) {
      context
          .status(HttpStatus.PARTIAL_CONTENT)
          .header(Header.CONTENT_RANGE, "bytes " + range.first() + "-" + range.last() + "/" + size);
    }
    context.res().setContentLengthLong(range.length());
    if (!context.method().equals(HandlerType.HEAD)) {
      copy(channel, range, Channels.newChannel(context.res().getOutputStream()));
    }
  }

  private static void copy(FileChannel file, ByteRange range, WritableByteChannel out)
      throws IOException {
    for (long next = range.first(); next <= range.last(); ) {
      long sent = file.transferTo(next, range.last() + 1 - next, out);
      if (sent == 0) {
        throw new EOFException("the file shrank while it was being sent");
      }
      next += sent;
    }
  }
}
