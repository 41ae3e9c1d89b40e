package terrarium.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import terrarium.replay.ReplayFolder;

/** What can be seen only from outside Terrarium's own JVM. */
@Timeout(120)
class ProcessesIT {
  @TempDir Path folder;

  private Process start(String command, Object... values) throws IOException {
    return new ProcessBuilder(Run.jar(List.of(), command, values))
        .directory(folder.toFile())
        .redirectError(ProcessBuilder.Redirect.DISCARD)
        .start();
  }

  private static void await(Callable<Boolean> condition) throws Exception {
    while (!condition.call()) {
      Thread.sleep(20);
    }
  }

  private void signal(String name, List<ProcessHandle> processes) throws Exception {
    Run.ofProgram(
            folder,
            List.of(
                "sh",
                "-c",
                "kill -"
                    + name
                    + " "
                    + processes.stream().map(process -> "" + process.pid()).collect(joining(" "))))
        .succeeded();
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  @Tag("slow")
  void aSuspendedMachineDoesNotDrainTheTimeBank(boolean inJava) throws Exception {
    Object player =
        inJava
            ? Players.java(
                folder,
                "if (at(view, 3)) { new java.io.File(\"thinking\").mkdir(); while (!new java.io.File(\"go\").exists()) Thread.sleep(5); }",
                "")
            : Players.python(
                folder,
                "os.mkdir('thinking'); list(iter(lambda: time.sleep(0.005) or os.path.exists('go'), True))");
    Process run = start("run lunch -T 5 -f 1 --hang-after 2 --time-bank 2 --json -p %s", player);
    try {
      await(() -> Files.exists(folder.resolve("thinking")));
      List<ProcessHandle> all =
          Stream.concat(Stream.of(run.toHandle()), run.descendants()).toList();
      signal("STOP", all);
      Thread.sleep(3000);
      signal("CONT", all);
      Thread.sleep(100);
      Files.createFile(folder.resolve("go"));
      assertThat(run.inputReader(UTF_8).readLine())
          .contains("\"ticks\":5", "\"faults\":0,\"replay\"");
    } finally {
      run.destroyForcibly();
    }
  }

  @Test
  void noProcessOfAPlayerOutlivesAKill() throws Exception {
    String player =
        Players.python(
            folder, "subprocess.Popen(['sleep', '300'], start_new_session=True); time.sleep(300)");
    Run.need("bwrap");
    Players.java(Files.createDirectory(folder.resolve("plain")), "", "");
    String yaml = "{game: lunch, players: [\"" + player + "\", %s], params: {family: 2}, seeds: 1}";
    Files.writeString(folder.resolve("t1.yaml"), yaml.formatted("plain"));
    Files.writeString(folder.resolve("t2.yaml"), yaml.formatted("idle"));
    for (int round = 0; round < Integer.getInteger("terrarium.kills", 3); round++) {
      List<String> command =
          round % 3 == 0
              ? Run.jar(List.of(), "run lunch -f 1 --no-timeout -p %s", player)
              : Run.jar(
                  List.of("-Djava.io.tmpdir=" + Files.createDirectories(folder.resolve(".tmp"))),
                  "tournament t%s.yaml --no-timeout -o out",
                  round % 3);
      Process run = new ProcessBuilder(command).directory(folder.toFile()).start();
      await(
          () ->
              run.descendants()
                  .anyMatch(process -> process.info().command().orElse("").endsWith("sleep")));
      List<ProcessHandle> family = run.descendants().toList();
      run.destroyForcibly();
      await(() -> family.stream().allMatch(process -> process.info().command().isEmpty()));
    }
  }

  private Run withNoBubblewrap(String command) throws Exception {
    List<String> words = new ArrayList<>(List.of("env", "PATH=" + folder));
    words.addAll(Run.jar(List.of(), command));
    return Run.ofProgram(folder, words);
  }

  @Test
  void withNoBubblewrapAPlainStrangerPlaysAndAnyOtherIsRefused() throws Exception {
    Files.writeString(
        folder.resolve("t.yaml"),
        "{game: lunch, players: Subject.java, lineups: solo, params: {time: 2}, seeds: 1}");
    Players.java(folder, "", "");
    assertThat(withNoBubblewrap("tournament t.yaml -o out").succeeded().out())
        .contains("1 of 1 matches");

    Players.java(folder, "new java.io.File(\"made\").mkdir();", "");
    for (String command :
        List.of("tournament t.yaml -o out --skip-broken", "check-player lunch Subject.java")) {
      withNoBubblewrap(command)
          .isRefused(
              "Subject.java: it is not plain",
              "Subject.java:9 uses java.io.File",
              "apt install bubblewrap",
              "--isolation shared");
    }
    assertThat(folder.resolve("made")).doesNotExist();
  }

  @Test
  @Tag("slow")
  void whatAKilledRunLeftInTheTemporaryFolderGoesWithTheNext() throws Exception {
    Path temporary = Files.createDirectory(folder.resolve(".tmp"));
    List<String> options = List.of("-Djava.io.tmpdir=" + temporary);
    Files.writeString(
        folder.resolve("t.yaml"),
        "{game: lunch, players: cautious, lineups: solo, seeds: 1..9000}");
    Process run =
        new ProcessBuilder(Run.jar(options, "tournament t.yaml -o out"))
            .directory(folder.toFile())
            .start();
    await(() -> folder.resolve("out/matches").toFile().exists());
    run.destroyForcibly().waitFor();
    assertThat(temporary).isNotEmptyDirectory();

    Path replay = FrozenFiles.ROOT.resolve("lunch.replay.zst").toAbsolutePath();
    Run.ofProgram(folder, Run.jar(options, "export %s --format parquet -o tables", replay))
        .succeeded();

    assertThat(temporary).isEmptyDirectory();
  }

  @Test
  @Tag("slow")
  void aSecondTournamentIsKeptOutOfAFolderButAShardIsNot() throws Exception {
    String yaml = "{game: lunch, players: %s, lineups: solo, seeds: 1..9000}";
    Files.writeString(folder.resolve("t.yaml"), yaml.formatted("cautious"));
    Files.writeString(folder.resolve("other.yaml"), yaml.formatted("idle"));
    Process run =
        new ProcessBuilder(Run.jar(List.of(), "tournament t.yaml -o out -j 1"))
            .directory(folder.toFile())
            .start();
    try {
      await(() -> folder.resolve("out/matches").toFile().exists());

      Run.ofJar(folder, "tournament other.yaml -o out")
          .isRefused("another tournament is being played");
      Run.ofJar(folder, "tournament t.yaml -o out --shard 9000/9000").succeeded();
    } finally {
      run.destroy();
      run.waitFor();
    }
  }

  @Test
  @Tag("slow")
  void aPlayerThatKeepsFilesOpenIsTheOnlyOneWithFaults() throws Exception {
    Run.need("prlimit");
    String open = "java.nio.file.Files.lines(java.nio.file.Path.of(\"data.txt\"))";
    String rethrow = " } catch (java.io.IOException e) { throw new IllegalStateException(e); }";
    Files.writeString(folder.resolve("data.txt"), "x");
    Players.java(
        Files.createDirectory(folder.resolve("keeper")),
        "try { for (int i = 0; i < 100; i++) KEPT.add(" + open + ");" + rethrow,
        "static List<Object> KEPT = new ArrayList<>();");
    Players.java(
        Files.createDirectory(folder.resolve("tidy")), "try { " + open + ".close();" + rethrow, "");
    List<String> command = new ArrayList<>(List.of("prlimit", "--nofile=400"));
    command.addAll(Run.jar(List.of(), "run lunch -T 9 -f 2 -p keeper,tidy"));

    assertThat(Run.ofProgram(folder, command).succeeded().out())
        .contains("Seat 0 (keeper) had")
        .doesNotContain("Seat 1");
  }

  @Test
  void theCacheFollowsXdgCacheHome() throws Exception {
    List<String> command =
        new ArrayList<>(List.of("env", "XDG_CACHE_HOME=" + folder.resolve("xdg")));
    command.addAll(Run.jar(List.of(), "run lunch -T 1 -p %s", Players.java(folder, "", "")));
    command.removeIf(word -> word.startsWith("-Dterrarium.cache"));

    Run.ofProgram(folder, command).succeeded();

    assertThat(folder.resolve("xdg/terrarium/compiled")).isNotEmptyDirectory();
  }

  @Test
  void aKilledRecordingLeavesAReadablePartialFile() throws Exception {
    Path player =
        Players.java(
            folder,
            "if (at(view, 600)) { new java.io.File(\"stuck\").mkdir(); Thread.sleep(600_000); }",
            "");
    Process run = start("run lunch --no-timeout -o out/a.replay.zst -p %s", player);
    try {
      await(() -> Files.exists(folder.resolve("stuck")));
    } finally {
      run.destroyForcibly().waitFor();
    }
    assertThat(ReplayFolder.list(folder)).isEmpty();
    Path partial = folder.resolve("out").toFile().listFiles()[0].toPath();
    assertThat(Run.of("repair %s -o %s", partial, folder.resolve("b")).succeeded().out())
        .contains("up to tick 511");
  }

  @Test
  @Tag("slow")
  void aTenfoldGameRecordsVerifiesAndExportsIn128Mb() throws Exception {
    for (String command :
        List.of(
            "run lunch -T 36000 -g 30 -p cautious,idle -o a", "verify a", "export a -o a.jsonl")) {
      Run.ofProgram(folder, Run.jar(List.of("-Xmx128m"), command)).succeeded();
    }
    try (Stream<String> lines = Files.lines(folder.resolve("a.jsonl"))) {
      assertThat(lines.count()).isEqualTo(36_001);
    }
  }
}
