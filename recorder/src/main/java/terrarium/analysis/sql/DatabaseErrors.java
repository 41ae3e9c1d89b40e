package terrarium.analysis.sql;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.FileSystemException;
import java.sql.SQLException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.json.JsonMapper;

/** Puts DuckDB's failures into words, since some of them come as JSON. */
final class DatabaseErrors {
  private static final Pattern FILE_FAILURE =
      Pattern.compile("(?:Could not|Cannot) \\w+ file \"(.*)\": (.*)");

  private DatabaseErrors() {}

  static String message(SQLException failure) {
    String message = String.valueOf(failure.getMessage());
    int start = message.indexOf("{\"exception_type\"");
    if (start < 0) {
      return message;
    }
    try {
      return JsonMapper.shared()
          .readTree(message.substring(start))
          .path("exception_message")
          .asString(message);
    } catch (JacksonException notJson) {
      return message;
    }
  }

  /** What is wrong with a user's SQL, on one line and without the quotation of it. */
  static String reason(SQLException failure) {
    return message(failure)
        .replaceFirst("(?s)^.*pending query result\\s+Error: ", "")
        .lines()
        .takeWhile(line -> !line.isBlank())
        .collect(joining(" "));
  }

  /** Names the file, if the failure is a file's. */
  static IOException asIo(SQLException failure) {
    String message = message(failure);
    Matcher file = FILE_FAILURE.matcher(message);
    IOException io =
        file.find()
            ? new FileSystemException(file.group(1), null, file.group(2))
            : new IOException(message);
    io.initCause(failure);
    return io;
  }
}
