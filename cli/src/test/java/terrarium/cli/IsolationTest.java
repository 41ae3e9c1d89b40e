package terrarium.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import terrarium.game.Game;
import terrarium.game.Games;
import terrarium.replay.Replay;
import terrarium.replay.ReplayFolder;
import tools.jackson.databind.JsonNode;

@Timeout(180)
class IsolationTest {
  @TempDir Path folder;

  private Run run(String options, Object player, String level) {
    if (level.equals("sandbox")) {
      Run.need("bwrap");
    }
    return Run.of(
            "run " + options + " -s 1 -p %s --isolation %s -o %s",
            player,
            level,
            folder.resolve(level + Replay.SUFFIX))
        .succeeded();
  }

  private String notes(String level) {
    return Players.notesOf(folder.resolve(level + Replay.SUFFIX), 0);
  }

  private void expectTheSameBytes(String options, Object player, String... levels) {
    run(options, player, "shared");
    for (String level : levels) {
      run(options, player, level);
      assertThat(folder.resolve(level + Replay.SUFFIX))
          .hasSameBinaryContentAs(folder.resolve("shared" + Replay.SUFFIX));
    }
  }

  @Test
  void allThreeLevelsGiveTheSameFileForACarelessJavaPlayer() throws IOException {
    Files.writeString(folder.resolve("weights.txt"), "42");
    Path player =
        Players.java(
            folder,
            "System.out.println(view + \" \" + Math.random() + new Scanner(Subject.class.getResourceAsStream(\"/weights.txt\")).next()); seat.circle(1, 2, ++calls);"
                + " if (at(view, 2)) { seat.offer(LunchAction.takeOut(Item.EGG)); throw new IllegalStateException(); }",
            "static int calls;");
    expectTheSameBytes("lunch -T 5 -f 2", player, "process", "sandbox");
    assertThat(notes("sandbox")).contains("42", "CIRCLE", "IllegalStateException");
  }

  @Test
  void aProgramPlaysTheSameInASandbox() throws IOException {
    expectTheSameBytes(
        "lunch -T 5 -f 1",
        Players.python(folder, "print({'a', 'b', 'c'}, file=sys.stderr)"),
        "sandbox");
  }

  @Tag("slow")
  @Test
  void aSchemeAgentPlaysTheSameInASandbox() throws IOException {
    Run.need("guile");
    Path agent =
        Files.writeString(
            folder.resolve("main.scm"),
            "(define (initialize-agent) 0) (define (choose-action . all) \"TURN-LEFT\")");
    expectTheSameBytes("agentworld", agent, "sandbox");
  }

  @Tag("slow")
  @ParameterizedTest
  @MethodSource("terrarium.cli.ArchitectureTest#games")
  void everyGamesViewsAndActionsPassBetweenJvms(String name) throws IOException {
    Games games = Games.installed();
    Game<?, ?> game = games.named(name);
    Path starter =
        Files.writeString(
            folder.resolve("MyPlayer.java"), games.starter(game, "java").orElseThrow().text());
    String brief =
        name.equals("slather")
            ? " --species 1 --max-turns 4"
            : games.trial(game).entrySet().stream()
                .map(entry -> " --" + entry.getKey() + "=" + entry.getValue())
                .collect(joining());
    expectTheSameBytes(name + brief, starter, "process");
  }

  @Tag("slow")
  @ParameterizedTest
  @ValueSource(
      strings = {
        "\"a\".repeat(60).matches(\"(.*a){25}b\");",
        "Thread other = new Thread(() -> { synchronized (this) { synchronized (view) {} } }); synchronized (view) { other.start(); Thread.sleep(100); synchronized (this) {} }"
      })
  void aPlayerThatCannotBeStoppedIsOneSeatsFaultInItsOwnJvm(String statements) throws IOException {
    Path player = Players.java(folder, "if (at(view, 3)) { " + statements + " }", "");
    assertThat(run("lunch -T 9 -f 2 --hang-after 0.5", player + ",idle", "process").out())
        .contains("Seat 0 (Subject) had a fault at tick 3: hang")
        .doesNotContain("Seat 1");
  }

  @Tag("slow")
  @Test
  void runningOutOfMemoryIsBlamedOnTheSeatThatHoldsIt() throws IOException {
    Players.java(
        Files.createDirectory(folder.resolve("hoarder")),
        "KEPT.add(new byte[4 << 20]);",
        "static final List<byte[]> KEPT = new ArrayList<>();");
    Players.java(
        Files.createDirectory(folder.resolve("churner")),
        "seat.log(\"\" + new byte[24 << 20].length);",
        "");
    Path file =
        Files.writeString(
            folder.resolve("t.yaml"),
            "{game: lunch, players: [hoarder, churner], params: {time: 30, family: 2}, seeds: 1}");
    Run.of("tournament %s -o %s --worker-memory 64", file, folder.resolve("out")).succeeded();
    JsonNode seats =
        Run.of("info %s --json", ReplayFolder.list(folder.resolve("out")).get(0))
            .json()
            .get("seats");
    assertThat(seats)
        .map(
            seat ->
                seat.get("name").asString() + " " + seat.at("/firstFault/cause").asString("none"))
        .containsExactlyInAnyOrder("hoarder out_of_memory", "churner none");
  }

  @Tag("slow")
  @Test
  void aSandboxShowsOnlyAPlayersOwnFilesAndNoNetwork() throws IOException {
    Run.need("bwrap");
    Path home = Files.createDirectories(folder.resolve("ann"));
    Path secret = Files.writeString(folder.resolve("secret.txt"), "");
    Files.writeString(home.resolve("own.txt"), "");
    try (ServerSocket server = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      String tries =
          String.join(
              "; ",
              "import socket",
              "print('secret', os.path.exists('" + secret + "'), file=sys.stderr)",
              "print('own', os.access('"
                  + home
                  + "/own.txt', os.R_OK), 'writable', os.system('echo x > "
                  + home
                  + "/own.txt') == 0, file=sys.stderr)",
              "print('connected', socket.socket().connect_ex(('127.0.0.1', "
                  + server.getLocalPort()
                  + ")) == 0, file=sys.stderr)",
              "print('small', os.system('head -c 1000 /dev/zero > /tmp/small') == 0, 'large', os.system('head -c 70000000 /dev/zero > /tmp/large') == 0, file=sys.stderr)");
      Players.python(home, tries);
      Path file =
          Files.writeString(
              folder.resolve("t.yaml"),
              "{game: lunch, players: 'exec:python3 ann/subject.py', lineups: solo, params: {time: 3, family: 1}, seeds: 1, isolation: sandbox}");
      Run.of("tournament %s -o %s", file, folder.resolve("out")).succeeded();
    }
    assertThat(Players.notesOf(ReplayFolder.list(folder.resolve("out")).get(0), 0))
        .contains(
            "secret False", "own True writable False", "connected False", "small True large False");
  }

  @Tag("slow")
  @Test
  void aJavaPlayerInASandboxCannotReadTheSourceBesideIt() throws IOException {
    Path rival = Files.writeString(folder.resolve("Rival.java"), "class Rival {}");
    Path player =
        Players.java(
            folder, "seat.log(\"sees \" + new java.io.File(\"" + rival + "\").exists());", "");
    run("lunch -T 1 -f 1", player, "shared");
    run("lunch -T 1 -f 1", player, "sandbox");
    assertThat(List.of(notes("shared"), notes("sandbox")))
        .containsExactly("1 LOG sees true[]", "1 LOG sees false[]");
  }

  @Tag("slow")
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          kept = b"x" * (200 << 20); time.sleep(5)                                | out of memory
          kept = os.memfd_create("m"); [os.write(kept, bytes(1 << 20)) for _ in range(300)]; time.sleep(5) | out of memory
          [open(f + "/big", "wb").write(bytes(20 << 20)) and open(f + "/big", "ab").write(bytes(20 << 20)) for f in (".", "/tmp", "/dev/shm")]; time.sleep(5) | out of memory
          kept = [subprocess.Popen(["sleep", "5"]) for _ in range(150)]; time.sleep(5) | 128 threads and processes
          """)
  void aSandboxCapsMemoryAndProcesses(String statement, String message) throws IOException {
    assertThat(
            run(
                    "lunch -T 5 -f 1 --seat-memory " + (message.contains("memory") ? 100 : 1000),
                    Players.python(folder, statement),
                    "sandbox")
                .out())
        .contains("at tick 3", message);
  }

  @Test
  void aSandboxGivesNoMemoryThatItCannotCountAndCountsNoHoles() throws IOException {
    String statement =
        "import ctypes; os.ftruncate(os.memfd_create('m'), 1 << 40); time.sleep(0.2); print('shm', ctypes.CDLL(None).shmget(0, 4096, 0o1600), file=sys.stderr)";

    assertThat(run("lunch -T 4 -f 1", Players.python(folder, statement), "sandbox").out())
        .doesNotContain("fault");
    assertThat(notes("sandbox")).contains("shm -1");
  }

  @Test
  void aSandboxedPlayerWritesInItsWorkingFolderAndTheFilesGoWithTheMatch() throws IOException {
    Run.need("python3");
    String script =
        "import logging, os, sys\nprint('before', os.path.exists('bot.log'), file=sys.stderr)\n"
            + "logging.basicConfig(filename='bot.log')\nlogging.error('x')\nos.mkdir('saved')\nopen('logs/a.log', 'a')\nopen('data/new', 'w').write(open('data/old').read())\n"
            + HandIns.PYTHON;
    Path archive =
        Files.write(
            folder.resolve("a.zip"),
            HandIns.zip(
                "player.py", script, "bot.log", "from home", "logs/a.log", "", "data/old", ""));
    Path home =
        HandIns.folder(
            folder.resolve("bot"), "player.py", script, "logs/a.log", "", "data/old", "");

    for (Path player : List.of(archive, home)) {
      assertThat(run("lunch -T 2 -f 2", player, "sandbox").out()).doesNotContain("fault");
      assertThat(notes("sandbox")).contains("before False");
    }
    assertThat(FrozenFiles.namesIn(home)).containsExactly("data/old", "logs/a.log", "player.py");
  }

  @Test
  void aSlowStartIsNoHangAndTheBankPaysForIt() throws IOException {
    Run.need("python3");
    Path script =
        Files.writeString(
            folder.resolve("player.py"), "import time\ntime.sleep(1.5)\n" + HandIns.PYTHON);
    Path java =
        Players.java(
            Files.createDirectory(folder.resolve("java")),
            "",
            "public Subject() throws Exception { Thread.sleep(1500); }");

    Run run = run("lunch -T 2 -f 2 --hang-after 0.5", script + "," + java, "shared");

    assertThat(run.out()).doesNotContain("fault");
    assertThat(run.err().lines())
        .hasSize(2)
        .allMatch(
            line -> line.matches("Seat . .* used [1-9].* and [1-9].* for its slowest decision"));
    assertThat(run("lunch -T 2 -f 1 --time-bank 0.5", script, "shared").out())
        .contains("time bank spent");
  }

  @Test
  void aSandboxRefusesALinkOutOfAPlayersFolder() throws IOException {
    Run.need("bwrap");
    Path home = Files.createDirectories(folder.resolve("ann"));
    Files.createSymbolicLink(
        home.resolve("data.txt"), Files.writeString(folder.resolve("secret.txt"), ""));
    Run.of("run lunch --isolation sandbox -p %s", Players.python(home, "pass"))
        .isRefused("data.txt", "link out");
  }

  @Tag("slow")
  @Test
  void checkRepeatableNamesTheFirstSeatAndTickThatDiffer() throws IOException {
    String command = "run lunch -T 9 -f 2 -p random,%s --check-repeatable -o %s";
    Path player =
        Players.java(
            folder,
            "if (view.tick() > 3) return LunchAction.moveTo(new Point(Math.random(), 1));",
            "");
    assertThat(Run.of(command, player, folder.resolve("r")).succeeded().err())
        .contains("Repeatable");
    Players.java(
        folder,
        "if (view.tick() > 3) return LunchAction.moveTo(new Point(new Object().hashCode() % 40_000 / 1000.0, 1));",
        "");
    Run run = Run.of(command, player, folder.resolve("r2"));
    assertThat(run.err()).contains("seat 1 (Subject) first differs at tick 4");
    assertThat(run.status()).isEqualTo(Status.CHECK_FAILED);
  }
}
