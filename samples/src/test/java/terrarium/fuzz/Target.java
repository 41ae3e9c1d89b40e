package terrarium.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import terrarium.game.InputException;

/** A parser that must end in a result or a clear error, whatever it is given. */
public interface Target {
  /** Good inputs, from which the fuzzer starts. */
  List<byte[]> examples(Path scratch) throws IOException;

  void read(byte[] input, Path scratch) throws IOException;

  /** Reads an input, and returns the error that a user would see, or "" if there is none. */
  default String check(byte[] input, Path scratch) throws IOException {
    try {
      read(input, scratch);
      return "";
    } catch (InputException e) {
      requireClear(e);
      return e.getMessage();
    }
  }

  /** An error is unclear if it merely wraps a mistake of ours. */
  static void requireClear(InputException error) {
    for (Throwable cause = error; cause != null; cause = cause.getCause()) {
      if (cause instanceof NullPointerException
          || cause instanceof IndexOutOfBoundsException
          || cause instanceof ClassCastException
          || cause instanceof NegativeArraySizeException) {
        throw new AssertionError("it hides a mistake: " + error.getMessage(), cause);
      }
    }
    assertThat(error.getMessage()).isNotBlank().doesNotEndWith(": null").hasSizeLessThan(20_000);
  }
}
