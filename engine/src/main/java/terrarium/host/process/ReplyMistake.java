package terrarium.host.process;

import static java.util.stream.Collectors.joining;

import java.lang.reflect.RecordComponent;
import java.util.Arrays;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.exc.MismatchedInputException;
import tools.jackson.databind.exc.UnrecognizedPropertyException;

/** Says what is wrong with a program's JSON, in the protocol's words and not in Java's. */
final class ReplyMistake {
  private ReplyMistake() {}

  static String in(RuntimeException thrown) {
    if (thrown instanceof UnrecognizedPropertyException e && e.getReferringClass().isRecord()) {
      return "there is no key '%s' there; the keys are %s"
          .formatted(e.getPropertyName(), keysOf(e.getReferringClass()));
    }
    if (thrown instanceof MismatchedInputException e && e.getTargetType() != null) {
      Class<?> wanted = e.getTargetType();
      String key =
          e.getPath().isEmpty() ? null : e.getPath().get(e.getPath().size() - 1).getPropertyName();
      String place = key == null ? "an action" : "'" + key + "'";
      if (wanted.isEnum()) {
        return Arrays.stream(wanted.getEnumConstants())
            .map(Protocol::json)
            .collect(joining(", ", place + " must be one of ", ""));
      }
      if (wanted.isRecord()) {
        return place + " must be an object, whose keys are " + keysOf(wanted);
      }
    }
    if (thrown instanceof JacksonException e) {
      return String.valueOf(
              e.getCause() == null ? e.getOriginalMessage() : e.getCause().getMessage())
          .replaceAll("`[\\w.]*[.$](\\w+)`", "$1")
          .replaceAll(" \\(set `?Deserial.*", "")
          .replaceAll("No value for property ('\\w+').*", "it lacks $1");
    }
    return String.valueOf(thrown.getMessage());
  }

  private static String keysOf(Class<?> record) {
    return Arrays.stream(record.getRecordComponents())
        .map(RecordComponent::getName)
        .collect(joining(", "));
  }
}
