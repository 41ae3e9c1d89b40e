package terrarium.host.process;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.util.Collection;
import org.jspecify.annotations.Nullable;

/**
 * A small shell that ends a player's processes if this JVM dies with no chance to, as by {@code
 * kill -9}.
 */
final class Reaper {
  /** It keeps the last list of ids that it was sent. Its input ends when this JVM does. */
  private static final String SCRIPT =
      """
      trap '' INT HUP TERM
      while read -r line; do ids=$line; done
      kill -9 $ids
      for round in 1 2 3; do
        for file in $(grep -ls "$1" /proc/[0-9]*/environ); do id=${file#/proc/}; kill -9 "${id%/*}"; done
      done
      """;

  static final Reaper NONE = new Reaper(null);

  private final @Nullable Process shell;

  private Reaper(@Nullable Process shell) {
    this.shell = shell;
  }

  static Reaper of(String tag) {
    try {
      return new Reaper(
          new ProcessBuilder("/bin/sh", "-c", SCRIPT, "terrarium-reaper", tag)
              .redirectOutput(ProcessBuilder.Redirect.DISCARD)
              .redirectErrorStream(true)
              .start());
    } catch (IOException noShellOnWindows) {
      return NONE;
    }
  }

  synchronized void watch(Collection<ProcessHandle> processes) {
    try {
      if (shell != null) {
        shell
            .outputWriter(UTF_8)
            .append(
                processes.stream()
                    .map(process -> "" + process.pid())
                    .collect(joining(" ", "", "\n")))
            .flush();
      }
    } catch (IOException ignored) {
      // It has been dismissed.
    }
  }

  void dismiss() {
    if (shell != null) {
      shell.destroyForcibly().onExit().join();
    }
  }
}
