package terrarium.cli.classroom;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import terrarium.cli.Run;

/** The packaged {@code class serve}, in a process of its own. */
final class ClassProcess implements AutoCloseable {
  private final Process process;
  private final URI home;

  /** All that it prints after its address is added to a log. */
  ClassProcess(Path folder, Path log, String options, Object... values) throws IOException {
    Run.need("bwrap");
    process =
        new ProcessBuilder(Run.jar(List.of(), "class serve . --port 0" + options, values))
            .directory(folder.toFile())
            .redirectError(ProcessBuilder.Redirect.appendTo(log.toFile()))
            .start();
    String address = process.inputReader(UTF_8).readLine();
    assertThat(address).as(Files.readString(log)).startsWith("http://127.0.0.1:");
    home = URI.create(address);
  }

  Caller with(String key) {
    return new Caller(home, Map.of("Authorization", "Bearer " + key));
  }

  /** As {@code kill -9} does, and to the server alone. */
  @Override
  public void close() {
    process.destroyForcibly().onExit().join();
  }
}
