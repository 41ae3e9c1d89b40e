package terrarium.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import terrarium.game.InputException;

/** A parser that must end in a result or a clear error, whatever it is given. */
public interface Target {
  Map<String, Target> ALL =
      Map.of(
          "container", new ReplayBytes(),
          "messages", new ReplayMessages(),
          "deltas", new ReplayEdits(),
          "brains", new BrainText("fuzz.ant"),
          "macros", new BrainText("fuzz.macro"),
          "worlds",
              new ParameterFile(
                  "ants", "world", Map.of("rounds", "20"), List.of("ants/yard.world")),
          "environments",
              new ParameterFile(
                  "agentworld",
                  "environment",
                  Map.of(),
                  List.of(
                      "agentworld/Environments/desert.env",
                      "agentworld/Environments/hunting-ground.env")),
          "nurseries",
              new ParameterFile(
                  "garden",
                  "nursery",
                  Map.of("turns", "5"),
                  List.of("garden/cottage.csv", "garden/trio.json")),
          "replies", new Replies(),
          "archives", new ArchiveBytes());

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
