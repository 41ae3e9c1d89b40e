package terrarium.host.python;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import terrarium.game.InputException;
import terrarium.host.files.ScratchFolder;
import terrarium.host.process.Launch;

/** How a short script of Terrarium's own ended, and what it printed. */
record PythonRun(int status, String output) {
  private static final int LIMIT_SECONDS = 60;

  /**
   * Empty if it could not be run to its end.
   *
   * @param script goes to standard input, since Windows mangles the quotes in an argument
   */
  static Optional<PythonRun> of(Launch python, String script) {
    try (ScratchFolder scratch = ScratchFolder.create()) {
      Path output = scratch.path().resolve("output");
      Process process =
          new ProcessBuilder(python.command())
              .directory(python.folder().toFile())
              .redirectInput(Files.writeString(scratch.path().resolve("script"), script).toFile())
              .redirectOutput(output.toFile())
              .redirectError(ProcessBuilder.Redirect.DISCARD)
              .start();
      if (process.waitFor(LIMIT_SECONDS, TimeUnit.SECONDS)) {
        return Optional.of(
            new PythonRun(process.exitValue(), new String(Files.readAllBytes(output), UTF_8)));
      }
      process.destroyForcibly();
    } catch (IOException e) {
      throw InputException.unreadable(python.folder(), e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    return Optional.empty();
  }
}
