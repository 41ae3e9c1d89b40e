package terrarium.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.time.Duration;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import terrarium.progress.Progress;

class ProgressDisplayTest {
  private static final String HUNT = "hunt lunch -p idle -T 1 --seeds ";

  private final ByteArrayOutputStream screen = new ByteArrayOutputStream();

  private ProgressDisplay display(boolean isTerminal) {
    return new ProgressDisplay(new Progress(), new PrintStream(screen, true, UTF_8), isTerminal);
  }

  private static void look(ProgressDisplay display, int second, String line) {
    display.look(Duration.ofSeconds(second), () -> Optional.of(line));
  }

  @Test
  void aPipeGetsALineAfterTwoSecondsAndThenEveryTen() {
    ProgressDisplay display = display(false);
    IntStream.range(0, 30).forEach(second -> look(display, second, "at " + second));
    assertThat(screen.toString(UTF_8).lines()).containsExactly("at 2", "at 12", "at 22");
  }

  @Test
  void onATerminalTheLineMakesWayForResultsAndLeavesNothingBehind() throws IOException {
    try (ProgressDisplay display = display(true)) {
      OutputStream results = display.around(screen);
      look(display, 2, "abc");
      results.write("half".getBytes(UTF_8));
      look(display, 3, "unseen");
      results.write(" a line\n".getBytes(UTF_8));
      look(display, 4, "de");
    }
    assertThat(screen.toString(UTF_8)).isEqualTo("\rabc\r\r   \rhalf a line\n\rde\r\r  \r");
  }

  /** What a display would show of a command, without the counts that change. */
  private static Set<String> stagesOf(String command) throws InterruptedException {
    Progress progress = new Progress();
    Set<String> stages = new HashSet<>();
    Thread running =
        new Thread(
            () ->
                Main.run(
                    new Terminal(OutputStream.nullOutputStream(), message -> {}, progress),
                    command.split(" ")));
    running.start();
    while (running.isAlive()) {
      progress
          .line(Duration.ZERO)
          .ifPresent(line -> stages.add(line.replaceAll(": \\d+ of|,.*", "")));
      Thread.sleep(1);
    }
    assertThat(progress.line(Duration.ZERO)).isEmpty();
    return stages;
  }

  @Test
  void aHuntCountsItsSeeds() throws InterruptedException {
    assertThat(stagesOf(HUNT + "1..3")).contains("Hunting 3 matches");
  }

  @Test
  void aHuntsSeedsHaveALimit() {
    Run.of(HUNT + "1..100001").isRefused("limit of 100000 seeds");
  }
}
