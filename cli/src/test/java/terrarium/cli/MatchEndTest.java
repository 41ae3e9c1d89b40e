package terrarium.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import terrarium.export.CommandText;

class MatchEndTest {
  @TempDir Path folder;

  /** Plays without a fault, and returns the first seat's notes. */
  private String play(Object player, String options) {
    Path file = folder.resolve("a.replay.zst");
    Run run =
        Run.of(
            "run lunch -T 40 -f 2 -m 0 -g 0 -s 1 --json -p %s,cautious -o %s " + options,
            player,
            file);
    assertThat(run.json().get("faults").asInt()).isZero();
    Run.of("verify %s", file).succeeded();
    int rivals = run.json().at("/scores/1").asInt();
    return Players.notesOf(file, 0).replace("[0, " + rivals + "]", "THE SCORES");
  }

  private Path javaEnding(String statements) throws IOException {
    return Players.java(folder, "", "public void end(List<Integer> scores) { " + statements + " }");
  }

  private String program(boolean asks, String afterwards) throws IOException {
    Run.need("python3");
    Path script =
        Files.writeString(
            folder.resolve("bot.py"),
            """
            import json, sys, time
            input()
            for line in sys.stdin:
                request = json.loads(line)
                if request["type"] != "decide":
                    %s
                    break
                print(json.dumps({"id": request["id"], "action": None, "wantsEnd": %s}), flush=True)
            """
                .formatted(afterwards, asks ? "True" : "False"));
    return "exec:python3 " + CommandText.quote(script.toString());
  }

  @ParameterizedTest
  @ValueSource(strings = {"shared", "process", "sandbox"})
  void aJavaPlayerIsToldTheScoresOnceAndMayThrow(String isolation) throws IOException {
    if (isolation.equals("sandbox")) {
      Run.need("bwrap");
    }
    assertThat(
            play(
                javaEnding("System.out.println(scores); scores.set(1, 99);"),
                "--isolation " + isolation))
        .containsOnlyOnce("THE SCORES")
        .contains("no fault", "UnsupportedOperationException");
  }

  @Test
  void aJavaPlayerThatExitsOrNeverReturnsHasNoFault() throws IOException {
    assertThat(play(javaEnding("System.exit(3);"), "--thin")).contains("exit(3)");
    assertThat(play(javaEnding("while (true) {}"), "--hang-after 0.5"))
        .contains("no answer in 0.5 s");
  }

  @Test
  void aProgramThatAsksHasTimeToAct() throws IOException {
    assertThat(
            play(
                program(true, "time.sleep(0.3); print(request['scores'], file=sys.stderr)"),
                "--thin"))
        .contains("THE SCORES")
        .doesNotContain("no fault");
  }

  @Tag("slow")
  @Test
  void aProgramThatFailsAfterwardsHasNoFault() throws IOException {
    assertThat(play(program(true, "request['view']"), "--thin")).contains("no fault", "KeyError");
    assertThat(play(program(true, "time.sleep(60)"), "--hang-after 1"))
        .contains("no answer in 1 s");
  }

  @Test
  void aProgramThatDoesNotAskIsSentOnlyDecisions() throws IOException {
    Path sent = folder.resolve("sent");
    assertThat(play(program(false, "open(r'" + sent + "', 'w')"), "--thin")).isEmpty();
    assertThat(sent).doesNotExist();
  }
}
