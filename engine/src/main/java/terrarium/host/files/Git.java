package terrarium.host.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Runs the git that is on the PATH. */
public final class Git {
  private Git() {}

  /** What it printed, or nothing if it failed. */
  public static Optional<String> run(Path folder, Map<String, String> variables, List<String> words)
      throws IOException {
    ProcessBuilder command =
        new ProcessBuilder(Stream.concat(Stream.of("git"), words.stream()).toList())
            .directory(folder.toFile())
            .redirectError(ProcessBuilder.Redirect.DISCARD);
    // In a hook, git sets variables that would tie this to the hook's folder and index.
    command.environment().keySet().removeAll(Set.of("GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE"));
    command.environment().putAll(variables);
    Process process = command.start();
    String answer = new String(process.getInputStream().readAllBytes(), UTF_8);
    return process.onExit().join().exitValue() == 0 ? Optional.of(answer) : Optional.empty();
  }
}
