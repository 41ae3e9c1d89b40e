package terrarium.analysis.logs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import terrarium.player.Note;

/** Messages that real players in the command's own test do not produce. */
class FaultSignatureTest {
  private static FaultSignature of(String message) {
    return FaultSignature.of("exception", message);
  }

  @Test
  void aWrappedJavaExceptionIsItsRootCause() {
    assertThat(
            of(
                "java.lang.RuntimeException: x\n\tat g1.Bot.act(Bot.java:9)\nCaused by: java.io.IOException: 7\n\tat java.io.Reader.read(Reader.java:1)\n\tat g1.Map.load(Map.java:3)"))
        .isEqualTo(new FaultSignature("java.io.IOException", "Map.java:3"));
  }

  @Test
  void aPythonErrorInALibraryBelongsToTheLineThatCalledIt() {
    assertThat(
            of(
                """
            it exited with status 1
            Traceback (most recent call last):
              File "/tmp/x/bot.py", line 8, in act
                random.choice([])
              File "/usr/lib/python3.11/random.py", line 373, in choice
                raise IndexError('Cannot choose from an empty sequence')
            IndexError: Cannot choose from an empty sequence
            """))
        .isEqualTo(new FaultSignature("IndexError", "bot.py:8"));
  }

  @Test
  void anyOtherMessageLosesItsValues() {
    assertThat(of("its reply '{\"id\":3}' has no square 4.5"))
        .isEqualTo(of("its reply '{\"id\":9,\"x\":1}' has no square -2"))
        .isNotEqualTo(of("its reply '{\"id\":3}' has no action"));
    assertThat(of("TypeError: no x\n    at act (/a/bot.js:12:5)"))
        .isEqualTo(new FaultSignature("TypeError", "bot.js:12"));
  }

  @Test
  void anExceptionWithoutATraceJoinsOnlyASolePlace() {
    String bare = "java.lang.NullPointerException";
    List<String> messages =
        List.of(
            bare,
            bare + ": x\n\tat Bot.act(Bot.java:1)",
            bare,
            bare + "\n\tat Bot.act(Bot.java:2)");
    assertThat(groupsOf(messages.subList(0, 3)))
        .extracting(FaultGroups.Group::place, FaultGroups.Group::count, FaultGroups.Group::presumed)
        .containsExactly(tuple("Bot.java:1", 3L, 2L));
    assertThat(groupsOf(messages))
        .extracting(FaultGroups.Group::place)
        .containsExactly("", "Bot.java:1", "Bot.java:2");
  }

  private static List<FaultGroups.Group> groupsOf(List<String> messages) {
    FaultGroups groups = new FaultGroups();
    messages.forEach(
        text ->
            groups.add(
                new LogEntry(Path.of("a"), 1, 0, "ann", Note.Type.FAULT, "exception", text)));
    return groups.groups();
  }
}
