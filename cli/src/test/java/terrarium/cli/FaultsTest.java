package terrarium.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

@Timeout(60)
class FaultsTest {
  /** In the command line of every child that a test's player starts. */
  private static final String NAP = "86399.5";

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      throw new IllegalStateException("no lunch");                     | exception      | 19 | Subject.act(Subject.java:9)
      act(view);                                                       | stack_overflow | 19 | over and over
      while (true) {}                                                  | hang           |  2 | Subject.act
      while (true) { try { while (true) {} } catch (Throwable t) {} }  | hang           |  2 | no answer in 0.5 s
      Thread.sleep(Long.MAX_VALUE);                                    | hang           |  2 | --no-timeout
      new CompletableFuture<>().join();                                | hang           |  2 | no answer
      new Thread(() -> { while (true) {} }, "stray").start(); System.exit(4); | exit    |  2 | exit(4)
      Executors.newFixedThreadPool(1, r -> new Thread(r, "stray")).submit(() -> 1); Runtime.getRuntime().halt(1); | exit | 2 | exit(1)
      for (int i = 0; i < 3000; i++) System.out.println("x".repeat(1000)); | output_flood | 20 | 2 MiB
      long[] all = new long[Integer.MAX_VALUE];                        | out_of_memory  |  2 | out of memory
      """)
  void aJavaPlayersFaultIsItsOwn(String statements, String cause, int metresWalked, String message)
      throws IOException {
    Path player = Players.java(folder, "if (at(view, 3)) { " + statements + " }", "");
    expectFault(
        player.toString(),
        cause.equals("output_flood") ? "--hang-after 30" : "--hang-after 0.5",
        3,
        cause,
        metresWalked,
        message);
  }

  @Tag("slow")
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      raise ValueError("no lunch")                                     | exit      |  2 | ValueError: no lunch
      os.kill(os.getpid(), 9)                                          | exit      |  2 | status 137
      while True: pass                                                 | hang      |  2 | no answer
      subprocess.run(["sleep", "86399.5"])                             | hang      |  2 | flush
      subprocess.Popen(["sleep", "86399.5"], start_new_session=True); os._exit(0) | exit | 2 | status 0
      print("hello there")                                             | bad_reply | 19 | 'hello there' on standard output
      reply = "{oops"                                                  | bad_reply | 19 | print to standard error
      reply["action"] = {"type": "dance"}                              | bad_reply | 19 | dance
      reply["action"] = {"to": {"x": 1, "y": 1}}                       | bad_reply | 19 | needs a type
      reply["action"]["to"] = {"x": 1}                                 | bad_reply | 19 | cannot be used
      reply["action"]["to"]["x"] = float("nan")                        | bad_reply | 19 | action.to.x is NaN
      del reply["action"]                                              | bad_reply | 19 | action
      while True: sys.stdout.write("x" * 65536)                        | exit      |  2 | flooded
      for _ in range(3000): print("x" * 1000, file=sys.stderr)         | output_flood | 20 | 2 MiB
      """)
  void aProgramsFaultIsItsOwn(String statement, String cause, int metresWalked, String message)
      throws IOException {
    expectFault(
        Players.python(folder, statement).replace(",", "\\,"),
        cause.equals("hang") ? "--hang-after 1" : "--hang-after 30",
        3,
        cause,
        metresWalked,
        message);
  }

  @Test
  void aConstructorThatFailsLeavesTheSeatEmpty() throws IOException {
    Path player =
        Players.java(
            folder, "", "public Subject() { throw new ArithmeticException(\"too soon\"); }");
    expectFault(player.toString(), "--no-timeout", 1, "failed_start", 0, "too soon");
  }

  @Test
  void manySlowDecisionsSpendTheTimeBank() throws IOException {
    Path player = Players.java(folder, "Thread.sleep(200);", "");
    JsonNode result =
        Run.of(
                "run lunch -T 100 -f 1 -p %s --time-bank 1 --json -o %s",
                player, folder.resolve("r"))
            .json();
    assertThat(result.at("/seats/0/firstFault/cause").asString()).isEqualTo("time_bank_spent");
    assertThat(result.get("faults").asInt()).isOne();
  }

  @Test
  void noTimeoutWaitsForADebugger() throws IOException {
    Path player = Players.java(folder, "if (at(view, 1)) Thread.sleep(600);", "");
    assertThat(
            Run.of(
                    "run lunch -T 2 -f 1 -p %s --hang-after 0.1 --no-timeout --json -o %s",
                    player, folder.resolve("r"))
                .json()
                .get("faults")
                .asInt())
        .isZero();
  }

  @Test
  void refusedActionsAreCountedByReason() throws IOException {
    Path player = Players.java(folder, "if (view.tick() <= 3) return LunchAction.EAT;", "");
    assertThat(Run.of("run lunch -T 9 -f 1 -p %s -o %s", player, folder.resolve("r")).out())
        .contains("refused: 3 hands empty");
  }

  private void expectFault(
      String player, String limit, int tick, String cause, int metresWalked, String message) {
    Path replay = folder.resolve("match.replay.zst");
    Run run =
        Run.of("run lunch -T 20 -p %s,cautious -s 1 " + limit + " -o %s", player, replay)
            .succeeded();
    assertThat(run.out()).contains("at tick " + tick + ": " + cause.replace('_', ' '), message);
    JsonNode seats = Run.of("info %s --json", replay).json().get("seats");
    assertThat(seats.at("/0/firstFault/cause").asString()).isEqualTo(cause);
    assertThat(seats.at("/1/faults").asInt()).isZero();
    assertThat(Players.notesOf(replay, 0)).contains(tick + " FAULT ", message);

    JsonNode people = Run.of("show %s --tick 20 --json", replay).json().at("/entities/person");
    assertThat(people.at("/0/x").asDouble()).isEqualTo(metresWalked);
    assertThat(people.at("/1/x").asDouble()).isLessThan(-14);
    Run.of("verify %s", replay).succeeded();

    assertThat(Thread.getAllStackTraces().keySet())
        .noneMatch(thread -> thread.getName().equals("stray"));
    assertThat(ProcessHandle.current().descendants()).isEmpty();
    assertThat(ProcessHandle.allProcesses().map(process -> process.info().commandLine().orElse("")))
        .noneMatch(command -> command.endsWith("sleep " + NAP));
  }
}
