package terrarium.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Python's debugger reads standard input, which in a match holds the requests. */
@Timeout(30)
class PythonDebuggerTest {
  @TempDir Path folder;

  private String play(String isolation) {
    return Run.of(
            "run lunch -T 5 -p idle,%s --no-timeout --isolation %s -o %s",
            folder.resolve("subject.py"), isolation, folder.resolve("r"))
        .succeeded()
        .out();
  }

  @ParameterizedTest
  @CsvSource({
    "shared, breakpoint()",
    "shared, sys.stdout = sys.stderr; import pdb; pdb.set_trace()",
    "sandbox, breakpoint()"
  })
  void aBreakpointIsAFaultThatSaysHowToDebugThatMoment(String isolation, String statement)
      throws IOException {
    Run.need(isolation.equals("sandbox") ? "bwrap" : "python3");
    Players.python(folder, statement);
    assertThat(play(isolation))
        .contains("at tick 3: exit", "terrarium.read(FILE).moment(tick=3, seat=1).ask(decide)")
        .doesNotContain("print to standard error");
  }

  @Test
  void aBreakpointBeforeTheFirstRequestIsCaughtToo() throws IOException {
    Run.need("python3");
    Files.writeString(folder.resolve("subject.py"), "breakpoint()\nprint('never')\n");
    assertThat(play("shared")).contains("moment(tick=1, seat=1)");
  }

  @Test
  void aLogThatMentionsTheDebuggerIsNoFault() throws IOException {
    Players.python(folder, "print('I saw (Pdb) once', file=sys.stderr)");
    assertThat(play("shared")).doesNotContain("fault");
    assertThat(Players.notesOf(folder.resolve("r"), 1)).contains("I saw (Pdb) once");
  }
}
