package terrarium.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Python programs that ask for look-ahead over the protocol. */
@Timeout(60)
class ProgramLookAheadTest {
  @TempDir Path folder;

  private Path replay() {
    return folder.resolve("match.replay.zst");
  }

  /**
   * Plays a program that runs these statements for each decision, and returns its seat's result.
   */
  private JsonNode play(String options, String statements) throws IOException {
    Run.need("python3");
    Path script =
        Files.writeString(
            Files.createDirectories(folder.resolve("bot")).resolve("bot.py"),
            """
            import json, sys, time

            def ask(plans, seed=1, id=None):
                print(json.dumps({"id": id or request["id"], "simulate": {"seed": seed, "plans": plans}}), flush=True)

            def simulate(*args, **kwargs):
                ask(*args, **kwargs)
                return json.loads(input())

            def log(value):
                notes.append({"type": "log", "text": json.dumps(value)})

            EAT = {"type": "eat"}
            input()
            for line in sys.stdin:
                request = json.loads(line)
                view, action, notes = request["view"], None, []
                tick = request["id"]
            $STATEMENTS
                print(json.dumps({"id": tick, "action": action, "notes": notes}), flush=True)
            """
                .replace("$STATEMENTS", statements.indent(4)));
    return Run.of("run " + options + " -s 1 -p %s --json -o %s", script, replay())
        .json()
        .at("/seats/0");
  }

  private List<JsonNode> logged() {
    return Players.notesOf(replay(), 0)
        .lines()
        .filter(line -> line.matches("\\d+ LOG .*"))
        .map(line -> JsonMapper.shared().readTree(line.replaceAll("^\\d+ LOG |\\[]$", "")))
        .toList();
  }

  @ParameterizedTest
  @ValueSource(strings = {"shared", "sandbox"})
  void aProgramForeseesATheftAsShowLaterTellsIt(String isolation) throws IOException {
    Run.need(isolation.equals("sandbox") ? "bwrap" : "python3");
    JsonNode seat =
        play(
            "lunch -T 40 -f 1 --isolation " + isolation,
            """
            if tick == 2:
                action = {"type": "take_out", "item": "sandwich1"}
                log(simulate([[action] + [None] * 99, [], [[action]] + [None] * 99]))
                log(simulate([[]])["results"][0]["view"] == view)
            """);

    assertThat(seat.get("faults").asInt()).isZero();
    JsonNode answer = logged().get(0);
    assertThat(answer.get("type").asString()).isEqualTo("simulated");
    assertThat(answer.get("id").asInt()).isEqualTo(2);
    assertThat(answer.get("results").valueStream())
        .map(result -> result.at("/view/tick") + " " + result.get("over"))
        .containsExactly("41 true", "2 false", "41 true");
    assertThat(answer.at("/results/2")).isEqualTo(answer.at("/results/0"));
    assertThat(logged().get(1).asBoolean()).isTrue();

    JsonNode theft = answer.at("/results/0/events/0");
    assertThat(theft.get("kind").asString()).isEqualTo("goose_theft");
    int tick = theft.asObject().remove("tick").asInt();
    assertThat(Run.of("show %s --tick %s --json", replay(), tick).json().get("events"))
        .containsExactly(theft);
  }

  @Test
  void aRequestThatCannotBeMetIsAnsweredWithTheReasonAndIsNoFault() throws IOException {
    JsonNode seat =
        play(
            "lunch -T 3 -f 1",
            """
            if tick == 2:
                log(simulate([[], [EAT, {"type": "dance"}]]))
                log(simulate([[{"type": "move", "to": {"x": float("nan"), "y": 0}}]]))
                log(simulate([[[EAT, EAT]]]))
                log(simulate([EAT]))
                log(simulate([[None] * 10000, [None] * 10001]))
                log(simulate([[]] * 1001))
                log(simulate([[]], seed="one"))
                log(simulate([[]], id=1))
                log(len(simulate([[None] * 20] * 1000)["results"]))
            """);

    assertThat(seat.get("faults").asInt()).isZero();
    assertThat(logged())
        .map(answer -> answer.path("error").asString(answer.toString()))
        .satisfiesExactly(
            error -> assertThat(error).contains("plans[1][1]", "dance"),
            error -> assertThat(error).contains("to.x is NaN"),
            error -> assertThat(error).contains("each of 1 seats, and has 2"),
            error -> assertThat(error).contains("each plan a list of steps"),
            error -> assertThat(error).contains("20000 ticks", "20001"),
            error -> assertThat(error).contains("1000 plans", "1001"),
            error -> assertThat(error).contains("the seed must be a whole number"),
            error -> assertThat(error).contains("a decision that is open"),
            results -> assertThat(results).isEqualTo("1000"));
  }

  @Test
  void aGameWithNoLookAheadSaysSoAndNoBankIsNull() throws IOException {
    play("garden -T 1 --no-timeout", "log(simulate([[]])['error']); log(request['timeLeft'])");
    assertThat(logged())
        .map(JsonNode::toString)
        .containsExactly("\"garden has no look-ahead\"", "null");
  }

  @Tag("slow")
  @ParameterizedTest
  @ValueSource(strings = {"shared", "sandbox"})
  void theEnginesWorkIsTakenFromTheProgramsTimeLeft(String isolation) throws IOException {
    Run.need(isolation.equals("sandbox") ? "bwrap" : "python3");
    play(
        "lunch -T 2000 -f 1 -m 1000 -g 0 --time-bank 50 --hang-after 50 --isolation " + isolation,
        """
        log(request["timeLeft"])
        if tick == 2:
            own = time.process_time()
            for seed in range(20):
                simulate([[None] * 2000] * 5, seed)
            log(time.process_time() - own)
        if tick == 3:
            print(json.dumps({"id": tick, "action": None, "notes": notes}), flush=True)
            break
        """);

    double[] seconds = logged().stream().mapToDouble(JsonNode::asDouble).toArray();
    assertThat(seconds[0]).isEqualTo(50);
    assertThat(seconds[1] - seconds[3]).isGreaterThan(2 * seconds[2]);
  }

  @Tag("slow")
  @ParameterizedTest
  @ValueSource(
      strings = {
        "while True: simulate([[None] * 9])",
        "[ask([[]] * 4) for _ in range(3)]; time.sleep(99)"
      })
  void lookAheadCountsTowardAHang(String statement) throws IOException {
    JsonNode fault =
        play("lunch -T 2 -f 1 -m 1000 --hang-after 1", "if tick == 2:\n    " + statement)
            .get("firstFault");
    assertThat(fault.get("cause").asString()).isEqualTo("hang");
    assertThat(fault.get("tick").asInt()).isEqualTo(2);
  }

  @Test
  void aProgramThatAsksAndNeverReadsDoesNotBlockTheMatch() throws IOException {
    JsonNode seat =
        play(
            "lunch -T 50 -f 1 --no-timeout",
            """
            ask([[]] * 100)
            for id in range(1, 51):
                print(json.dumps({"id": id, "action": None}), flush=True)
            time.sleep(99)
            """);
    assertThat(seat.get("faults").asInt()).isZero();
  }

  @Tag("slow")
  @Test
  void unreadAnswersAndLargeOnesHaveALimit() throws IOException {
    play(
        "lunch -T 2 -f 1 -m 10000 --no-timeout",
        """
        if tick == 1:
            log(simulate([[]] * 100)["error"])
        else:
            [ask([[]] * 10) for _ in range(20)]
            time.sleep(99)
        """);
    assertThat(Players.notesOf(replay(), 0))
        .contains("would pass 16 MiB", "2 FAULT it left over 32 MiB of look-ahead unread");
  }
}
