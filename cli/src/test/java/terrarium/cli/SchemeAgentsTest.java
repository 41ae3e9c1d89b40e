package terrarium.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

@Timeout(60)
class SchemeAgentsTest {
  @TempDir Path folder;
  private Path environment;

  @BeforeEach
  void prepare() throws IOException {
    Run.need("guile");
    environment =
        Files.writeString(
            folder.resolve("cell"),
            "SIZE-X: 2 SIZE-Y: 1 SIMULATION-LENGTH: 3 DEFINE VEGETATION FREQUENCY: 1 INCUBATION: 0 BLOOM: 9");
  }

  private Path agent(String body) throws IOException {
    Path home = Files.createDirectories(folder.resolve("my agent"));
    Files.writeString(home.resolve("dice.scm"), "(define (roll) (random 1000000))");
    Files.writeString(
        home.resolve("main.scm"),
        "(load \"dice.scm\")\n(define (map . all) 'mine)\n(define (initialize-agent) \"OK\")\n(define (choose-action energy events percepts) "
            + body
            + ")");
    return home;
  }

  private String notes(Path agent, int seed) {
    Run.of(
            "run agentworld --environment %s -p %s -s %s -o %s",
            environment, agent, seed, folder.resolve("r"))
        .succeeded();
    return Players.notesOf(folder.resolve("r"), 0);
  }

  @Test
  void anAgentGetsTheCoursesListsAndMayPrint() throws IOException {
    assertThat(
            notes(
                agent(
                    "(write (list energy events (car percepts))) (if (pair? (cadar percepts)) \"EAT-PASSIVE\" \"TURN-RIGHT\")"),
                2))
        .contains("1 LOG (500 () (barrier ");
    assertThat(IntStream.range(0, 6).mapToObj(seed -> notes(folder.resolve("my agent"), seed)))
        .anyMatch(log -> log.contains("(504 ((ate 0 9)) (barrier (vegetation 0 9) barrier))"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "*random-state*",
        "(random-state-from-platform)",
        "(seed->random-state (current-time))",
        "(let ((now (gettimeofday))) (seed->random-state (+ (car now) (cdr now))))"
      })
  void randomnessFollowsTheSeed(String state) throws IOException {
    Path agent = agent("(set! *random-state* " + state + ") (display (roll)) \"STAY\"");
    assertThat(notes(agent, 1))
        .contains("3 LOG")
        .isEqualTo(notes(agent, 1))
        .isNotEqualTo(notes(agent, 2));
  }

  @Tag("slow")
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      (car "é")                          | 3 FAULT In procedure car: Wrong type
      (let deeper () (+ 1 (deeper)))     | 3 FAULT Stack overflow
      (exit)                             | 1 FAULT it exited
      (let again () (again))             | 1 FAULT it gave no answer
      (car                               | end of input
      """)
  void anErrorIsAFaultWithGuilesMessage(String body, String message) throws IOException {
    assertThat(notes(agent(body), 1)).contains(message);
  }

  @Test
  void anErrorNamesTheLineOfTheFailedCallInWhicheverFile() throws IOException {
    Path agent = agent("(roll)");
    Files.writeString(
        agent.resolve("dice.scm"), "(define (sides) (+ 0 0))\n(define (roll)\n  (/ 6 (sides)))");
    assertThat(notes(agent, 1))
        .contains("Division by zero", "in dice.scm:3")
        .doesNotContain(folder.toString());
  }

  @Test
  void aFolderWithoutMainIsToldAboutScheme() throws IOException {
    Path agent = agent("\"STAY\"");
    Files.move(agent.resolve("main.scm"), agent.resolve("agent.scm"));
    Run.of("run agentworld -p %s", agent).isRefused("Scheme", "main.scm", "agent.scm");
  }

  @Tag("slow")
  @Test
  void deepRecursionThatEndsIsNoFault() throws IOException {
    Path agent =
        agent("(display (let down ((n 300000)) (if (= n 0) 0 (+ 1 (down (- n 1)))))) \"STAY\"");
    assertThat(notes(agent, 1)).contains("300000").doesNotContain("FAULT");
  }

  @Test
  void theSchemeGrazerEatsAsTheJavaOneDoes() {
    JsonNode result =
        Run.of(
                "run agentworld --environment ../samples/agentworld/Environments/orchard.env -p ../samples/agentworld/Agents/grazer -s 1 --json -o %s",
                folder.resolve("r"))
            .json();
    assertThat(result.get("faults").asInt()).isZero();
    assertThat(result.at("/scores/0").asInt()).isGreaterThan(2000);
  }

  @Test
  void aWorldTooSmallForItsOccupantsIsRefused() {
    Run.of("run agentworld --environment %s -p random,random,random", environment)
        .isRefused("2 squares are too few for 3 agents");
  }

  @ParameterizedTest
  @ValueSource(strings = {"\r", "\r\n"})
  void anyLineEndEndsAComment(String end) throws IOException {
    Path agent = agent("(display (roll)) \"STAY\"");
    String expected = notes(agent, 1);
    for (Path file : List.of(agent.resolve("main.scm"), agent.resolve("dice.scm"))) {
      Files.writeString(file, ("; café\n" + Files.readString(file)).replace("\n", end), ISO_8859_1);
    }
    assertThat(notes(agent, 1)).contains("3 LOG").isEqualTo(expected);
  }

  @Test
  void latin1OutsideACommentIsNamedWithItsLine() throws IOException {
    Path agent = agent("\"STAY\"");
    Files.writeString(agent.resolve("dice.scm"), "; é\n(define name\n \"café\"\n)", ISO_8859_1);
    assertThat(notes(agent, 1)).contains("dice.scm:3: a character here is not UTF-8");
  }
}
