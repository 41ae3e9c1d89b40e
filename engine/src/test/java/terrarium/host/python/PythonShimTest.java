package terrarium.host.python;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import terrarium.host.process.Launch;
import terrarium.host.process.Program;

@DisabledOnOs(OS.WINDOWS)
class PythonShimTest {
  @TempDir Path folder;

  private List<String> commandThrough(String place, String script) throws IOException {
    Path python = Files.createDirectory(folder.resolve(place)).resolve("python3");
    Files.writeString(python, "#!/bin/sh\n" + script).toFile().setExecutable(true);
    Program program = new Program(List.of(python.toString(), "bot.py"), folder);
    return PythonShim.passedOver(
            program,
            launch ->
                new Launch(
                    Stream.concat(Stream.of("env", "WHERE=confined"), launch.command().stream())
                        .toList(),
                    launch.folder()))
        .command()
        .subList(2, 4);
  }

  @Test
  void aShimIsAskedForItsPythonInThePlayersSandbox() throws IOException {
    assertThat(commandThrough("shims", "printf /$WHERE/python"))
        .containsExactly("/confined/python", "bot.py");
  }

  @Test
  void aShimThatFailsIsLeftToSayWhyInTheMatch() throws IOException {
    assertThat(commandThrough("shims", "printf /other; exit 1").get(0)).endsWith("shims/python3");
  }

  @Test
  void anyOtherPythonIsRunAsItIs() throws IOException {
    assertThat(commandThrough("bin", "printf /other").get(0)).endsWith("bin/python3");
  }
}
