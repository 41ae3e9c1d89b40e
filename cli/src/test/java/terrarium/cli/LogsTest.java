package terrarium.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.channels.Channels;
import java.nio.channels.Pipe;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LogsTest {
  private static final String BUGS =
      """
      System.out.println("\\033[31mstep\\033[0m " + view.tick() + "\\033]0;title\\007\\u009b");
      if (view.tick() == 2) seat.mark("Halfway");
      if (view.tick() % 2 == 1) new ArrayList<String>().get(view.tick());
      if (view.tick() == 4) new ArrayList<String>().get(4);
      """;

  @TempDir Path folder;

  private Path play(String name, Object player, String options) {
    Path file = folder.resolve("played/" + name + ".replay.zst");
    Run.of("run lunch -f 2 -m 0 -g 0 -s 1 -p ann=%s,idle -o %s " + options, player, file)
        .succeeded();
    return file;
  }

  private static List<String> groupsOf(Path path, String... keys) {
    return Run.of("logs %s --faults --json", path)
        .json()
        .valueStream()
        .map(
            group ->
                Stream.of(keys)
                    .map(key -> group.get(key).toString().replace("\"", ""))
                    .collect(joining(" ")))
        .toList();
  }

  @Test
  void logsAreChosenBySeatTicksAndTextAndDriveNoTerminal() throws IOException {
    Path file = play("a", Players.java(folder, BUGS, ""), "-T 6 --thin");
    assertThat(Run.of("logs %s --seat ann --ticks 2", file).succeeded().out())
        .isEqualTo("     2  ann[0]: step 2?]0;title??\n     2  ann[0] MARK: Halfway\n");
    assertThat(
            Run.of("logs %s --seat 0 --ticks 4.. --grep STEP --json", file)
                .json()
                .findValuesAsString("tick"))
        .containsExactly("4", "5", "6");
    assertThat(Run.of("logs %s --json", file).out())
        .contains("\\u009b")
        .doesNotContain("\033", "\u009b");
    assertThat(Run.of("logs %s --seat idle --json", file).json()).isEmpty();
    Run.of("logs %s --seat anne", file.getParent()).isRefused("choose from ann, idle");
    Run.of("logs %s --ticks 5..2", file).isRefused("rising range");
  }

  @Test
  void aForksEarlierLinesHaveTheNameOfWhoeverWroteThem() throws IOException {
    Path player = Players.java(folder, "System.out.println(view.tick());", "");
    Path fork = folder.resolve("fork.replay.zst");
    Run.of("fork %s --at 2 --seat 0=bob=%s -o %s", play("a", player, "-T 4"), player, fork)
        .succeeded();
    assertThat(Run.of("logs %s --json", fork).json().findValuesAsString("name"))
        .containsExactly("ann", "ann", "bob", "bob");
  }

  @Test
  void oneExceptionFromOneLineIsOneBugWhateverItsIndex() throws IOException {
    Path player = Players.java(folder, BUGS, "");
    Path first = play("a", player, "-T 6");
    play("b", player, "-T 3 --thin");
    Files.writeString(first.resolveSibling("bad.replay.zst"), "not a replay");
    assertThat(groupsOf(first.getParent(), "count", "replays", "error", "place", "tick"))
        .containsExactly(
            "5 2 java.lang.IndexOutOfBoundsException Subject.java:11 1",
            "1 1 java.lang.IndexOutOfBoundsException Subject.java:12 4");
    Run run = Run.of("logs %s --faults", first.getParent()).succeeded();
    assertThat(run.out())
        .contains("ann: 5 faults in 2 replays", "Index 1 out", "a.replay.zst --tick 1");
    assertThat(run.err()).contains("left out", "bad.replay.zst", "Found 6 faults in 2 replays");
  }

  @Test
  void theViewerOpensAtATickOnlyOfOneReplayThatHasIt() {
    Path file = play("a", "cautious", "-T 6");
    Run.of("view %s --tick 7 --no-open", file).isRefused("tick 7");
    Run.of("view %s --tick 1 --no-open", file.getParent()).isRefused("--tick needs one replay");
  }

  @Test
  void faultsWithoutAMessageAreCounted() throws IOException {
    Path file =
        play(
            "a",
            Players.java(
                folder,
                "if (view.tick() == 300) System.exit(1); if (view.tick() > 0) throw new Error(\"x\".repeat(900));",
                ""),
            "-T 400");
    List<String> counts = groupsOf(file, "count");
    assertThat(groupsOf(file, "cause", "error"))
        .containsExactly("exception null", "exception java.lang.Error", "exit it called exit(_)");
    assertThat(counts.stream().mapToInt(Integer::parseInt).sum()).isEqualTo(300);

    Path shared = folder.resolve("shared.replay.zst");
    Run.of("share %s -o %s", file, shared).succeeded();
    assertThat(groupsOf(shared, "count", "cause", "text"))
        .containsExactly("299 exception null", "1 exit null");

    byte[] whole = Files.readAllBytes(file);
    Path cut =
        Files.write(folder.resolve("cut.replay.zst"), Arrays.copyOf(whole, whole.length - 400));
    assertThat(groupsOf(cut, "count")).isEqualTo(counts);
  }

  @Test
  @Tag("slow")
  void aTournamentGivesOnlyItsPlansMatchesAndPythonsCrashesAreGrouped() throws IOException {
    String bob = Players.python(Files.createDirectory(folder.resolve("bob")), "{}[os.getpid()]");
    Path cup = folder.resolve("cup");
    for (String seeds : List.of("1", "2..3")) {
      Path file =
          Files.writeString(
              folder.resolve("t.yaml"),
              "{game: lunch, seeds: %s, params: {time: 4, family: 1}, players: {bob: {player: \"%s\", settings: {x: [1, 2]}}}}"
                  .formatted(seeds, bob));
      Run.of("tournament %s -j 1 -o %s", file, cup).succeeded();
    }
    assertThat(groupsOf(cup, "name", "count", "cause", "error", "place"))
        .containsExactly(
            "bob-1 2 exit KeyError subject.py:7", "bob-2 2 exit KeyError subject.py:7");
    assertThat(Run.of("logs %s --seat bob --faults", cup).err()).contains("4 faults in 4 replays");
    assertThat(Run.of("logs %s --seat bob-2 --faults", cup).err())
        .contains("2 faults in 2 replays");
  }

  @Test
  void schemeErrorsAreGroupedByTheirCall() throws IOException {
    Run.need("guile");
    Path agent =
        Files.writeString(
            folder.resolve("main.scm"),
            """
            (define turn 0)
            (define (initialize-agent) "OK")
            (define (choose-action energy events percepts)
              (set! turn (+ turn 1))
              (if (= turn 2) (error "lost" turn))
              (car (if (= turn 1) 'first turn)))
            """);
    Path environment =
        Files.writeString(folder.resolve("cell"), "SIZE-X: 2 SIZE-Y: 1 SIMULATION-LENGTH: 4");
    Path file = folder.resolve("a.replay.zst");
    Run.of("run agentworld --environment %s -p %s -s 1 -o %s", environment, agent, file)
        .succeeded();
    assertThat(groupsOf(file, "count", "error", "place"))
        .containsExactly("3 In procedure car main.scm:6", "1 null main.scm:5");
  }

  @Test
  void aClosedPipeEndsItQuietly() throws IOException {
    Path file =
        play("a", Players.java(folder, "System.out.println(\"x\".repeat(999));", ""), "-T 200");
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    Pipe pipe = Pipe.open();
    pipe.source().close();
    try (OutputStream out = Channels.newOutputStream(pipe.sink())) {
      assertThat(Main.run(out, new PrintStream(err, true, UTF_8), "logs", file.toString()))
          .isEqualTo(Status.CANNOT_WRITE);
    }
    assertThat(err.toString(UTF_8)).isEmpty();
  }
}
