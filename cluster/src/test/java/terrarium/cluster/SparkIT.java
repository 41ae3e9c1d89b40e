package terrarium.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import terrarium.analysis.Standings;
import terrarium.analysis.StandingsJson;
import terrarium.game.Games;
import terrarium.progress.Progress;
import terrarium.replay.Replay;
import terrarium.replay.ReplayFolder;
import terrarium.rerun.Diff;
import terrarium.tournament.run.TournamentReader;

/** A real master and two workers, all on loopback. */
@Timeout(400)
class SparkIT {
  private static final Path HOME = Path.of("target/spark").toAbsolutePath();
  private static final String JOB_JAR = HOME.resolveSibling("terrarium-cluster.jar").toString();
  private static final String PLAYER =
      """
      import terrarium.games.lunch.*;
      public class Player implements LunchPlayer {
        final int x = new java.util.Scanner(getClass().getResourceAsStream("home.txt")).nextInt();
        public LunchAction act(LunchView view) { return LunchAction.moveTo(new Point(x, 50 * Math.random())); }
      }""";

  @TempDir Path folder;
  private final List<Process> started = new ArrayList<>();

  @BeforeEach
  void writeATournament() throws IOException {
    Files.createDirectories(folder.resolve("groups/g1"));
    Files.writeString(folder.resolve("groups/g1/Player.java"), PLAYER);
    Files.writeString(folder.resolve("groups/g1/home.txt"), "40");
    Files.writeString(
        folder.resolve("t.yaml"),
        "{game: lunch, players: [groups/g1, cautious, random], params: {time: 900, family: 2}, seeds: 1..60}");
    Files.write(HOME.resolve("RELEASE"), new byte[0]);
  }

  @AfterEach
  void stopAll() {
    started.forEach(SparkIT::kill);
  }

  private static void kill(Process process) {
    Stream.concat(Stream.of(process.toHandle()), process.descendants())
        .toList()
        .forEach(ProcessHandle::destroyForcibly);
  }

  private Process start(String log, Map<String, String> environment, String... arguments)
      throws IOException {
    List<String> command =
        new ArrayList<>(
            List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "@" + Path.of("jvm.options").toAbsolutePath(),
                "-Dspark.master.rest.enabled=false",
                "-Dspark.executor.memory=512m",
                "-Dspark.authenticate=true",
                "-Dspark.authenticate.secret=only-for-this-test",
                "-Dspark.network.crypto.enabled=true",
                "-Dterrarium.cache=" + folder.resolve("cache"),
                "-cp",
                HOME + "/jars/*" + (arguments[0].startsWith("terrarium") ? ":" + JOB_JAR : "")));
    command.addAll(List.of(arguments));
    ProcessBuilder builder =
        new ProcessBuilder(command)
            .directory(folder.toFile())
            .redirectErrorStream(true)
            .redirectOutput(folder.resolve(log + ".log").toFile());
    builder
        .environment()
        .putAll(
            Map.of(
                "SPARK_HOME",
                HOME.toString(),
                "SPARK_SCALA_VERSION",
                "2.13",
                "SPARK_LOCAL_IP",
                "127.0.0.1",
                "JAVA_HOME",
                System.getProperty("java.home")));
    builder.environment().putAll(environment);
    started.add(builder.start());
    return started.get(started.size() - 1);
  }

  private Process tournament(String out, String... options) throws IOException {
    return start(
        out,
        Map.of(),
        Stream.concat(
                Stream.of("terrarium.cli.Main", "tournament", "t.yaml", "-o", out),
                Stream.of(options))
            .toArray(String[]::new));
  }

  private void expectSameAsLocal(Process run, String out) throws Exception {
    assertThat(run.waitFor()).as(Files.readString(folder.resolve(out + ".log"))).isZero();
    assertThat(tournament("local").waitFor()).isZero();
    Standings standings = new Standings(TournamentReader.of(folder.resolve(out), new Progress()));
    assertThat(standings.matches()).isEqualTo(180);
    assertThat(standings.players()).allMatch(player -> player.faults() == 0);
    assertThat(StandingsJson.of(standings))
        .isEqualTo(
            StandingsJson.of(
                new Standings(TournamentReader.of(folder.resolve("local"), new Progress()))));
    for (Path file : ReplayFolder.list(folder.resolve("local"))) {
      try (Replay local = Replay.open(file);
          Replay remote =
              Replay.open(folder.resolve(out).resolve(folder.resolve("local").relativize(file)))) {
        assertThat(Diff.between(local, remote, Games.installed())).isEmpty();
      }
    }
  }

  /** Waits until a process has logged a pattern, and returns the pattern's first group. */
  private String awaitLog(Process process, String log, String pattern) throws Exception {
    while (true) {
      String text = Files.readString(folder.resolve(log + ".log"));
      Matcher found = Pattern.compile(pattern, Pattern.DOTALL).matcher(text);
      if (found.find()) {
        return found.group(1);
      }
      assertThat(process.isAlive()).as(text).isTrue();
      Thread.sleep(50);
    }
  }

  private String startCluster(int workers) throws Exception {
    Process leader =
        start(
            "master",
            Map.of(),
            "org.apache.spark.deploy.master.Master",
            "--host",
            "127.0.0.1",
            "--port",
            "0",
            "--webui-port",
            "0");
    String master = awaitLog(leader, "master", "master at (spark://\\S+).*ALIVE");
    for (int worker = 0; worker < workers; worker++) {
      start(
          "worker" + worker,
          Map.of(),
          "org.apache.spark.deploy.worker.Worker",
          "--host",
          "127.0.0.1",
          "--webui-port",
          "0",
          "--cores",
          "1",
          "--memory",
          "1g",
          "--work-dir",
          "work" + worker,
          master);
    }
    awaitLog(leader, "master", "(Registering worker.*){" + workers + "}");
    return master;
  }

  @Test
  void aClusterWithNoSharedDiskGivesTheLocalResultsEvenIfAWorkerIsKilled() throws Exception {
    String master = startCluster(2);
    Process victim = started.get(1);
    expectSameAsLocal(tournament("whole", "--spark", master), "whole");

    Process run = tournament("wounded", "--spark", master);
    // Its executor and that one's worker JVM are both up only once it is playing a match.
    while (run.isAlive() && victim.descendants().count() < 2) {
      Thread.sleep(20);
    }
    Files.move(folder.resolve("groups"), folder.resolve("hidden"));
    kill(victim);
    assertThat(countReplays(folder.resolve("wounded"))).isLessThan(180);
    run.waitFor();
    Files.move(folder.resolve("hidden"), folder.resolve("groups"));
    expectSameAsLocal(run, "wounded");
  }

  @Test
  void sparkSubmitResumesWhatALocalRunBegan() throws Exception {
    assertThat(tournament("mixed", "--shard", "1/2").waitFor()).isZero();
    expectSameAsLocal(
        start(
            "mixed",
            Map.of(),
            "org.apache.spark.deploy.SparkSubmit",
            "--master",
            "local[2]",
            "--class",
            "terrarium.cli.Main",
            JOB_JAR,
            "tournament",
            "t.yaml",
            "-o",
            "mixed",
            "--spark",
            "local[2]"),
        "mixed");
    assertThat(folder.resolve("mixed.log")).content().contains("Playing 90 of 180");
  }

  @Test
  void aLocalMasterListensOnLoopbackAlone() throws Exception {
    Process run =
        start(
            "local",
            Map.of("SPARK_LOCAL_IP", "127.0.0.2"),
            "terrarium.cli.Main",
            "tournament",
            "t.yaml",
            "-o",
            "out",
            "--spark",
            "local[1]");
    while (Files.notExists(folder.resolve("out/matches"))) {
      assertThat(run.isAlive()).isTrue();
      Thread.sleep(50);
    }

    assertThat(addressesThatListen(run))
        .isNotEmpty()
        .allMatch(address -> address.endsWith("0100007F"));
  }

  /** In the kernel's hexadecimal. */
  private static List<String> addressesThatListen(Process process) throws IOException {
    Set<String> open = new HashSet<>();
    for (File file : new File("/proc/" + process.pid() + "/fd").listFiles()) {
      try {
        open.add(Files.readSymbolicLink(file.toPath()).toString());
      } catch (IOException closedMeanwhile) {
        // A listening socket stays open.
      }
    }
    return Stream.of("/proc/net/tcp", "/proc/net/tcp6")
        .map(Path::of)
        .filter(Files::exists)
        .flatMap(table -> Uncheck.get(() -> Files.readAllLines(table)).stream())
        .map(line -> line.strip().split(" +", -1))
        .filter(row -> row[3].equals("0A") && open.contains("socket:[" + row[9] + "]"))
        .map(row -> row[1].replaceFirst(":.*", ""))
        .toList();
  }

  @Test
  void aRuntimeMissingOnAnExecutorIsAnErrorThatNamesIt() throws Exception {
    Path runtime = Files.writeString(folder.resolve("snake"), "#!/bin/sh\n");
    runtime.toFile().setExecutable(true);
    Files.writeString(
        folder.resolve("t.yaml"),
        "{game: lunch, players: {bot: 'exec:snake bot.py'}, lineups: solo}");
    String master = startCluster(1);
    Process run =
        start(
            "run",
            Map.of("PATH", folder + ":" + System.getenv("PATH")),
            "terrarium.cli.Main",
            "tournament",
            "t.yaml",
            "-o",
            "out",
            "--spark",
            master);
    assertThat(run.waitFor()).isEqualTo(2);
    assertThat(folder.resolve("run.log"))
        .content()
        .contains("on an executor", "there is no program snake");
    assertThat(countReplays(folder.resolve("out"))).isZero();
  }

  @Test
  void aClusterWithNoExecutorIsReportedAndGivenUp() throws Exception {
    assertThat(tournament("idle", "--spark", startCluster(0), "--spark-wait", "4").waitFor())
        .isEqualTo(2);
    assertThat(folder.resolve("idle.log"))
        .content()
        .containsSubsequence("waiting up to 4 s", "gave no executor in 4 s");
  }

  @Test
  void sparkSubmitWithoutTheMasterThatIsAskedForIsRefused() throws Exception {
    Process run =
        start(
            "run",
            Map.of(),
            "org.apache.spark.deploy.SparkSubmit",
            "--class",
            "terrarium.cli.Main",
            JOB_JAR,
            "tournament",
            "t.yaml",
            "-o",
            "out",
            "--spark",
            "yarn");
    assertThat(run.waitFor()).isEqualTo(2);
    assertThat(folder.resolve("run.log")).content().contains("--master yarn");
    assertThat(folder.resolve("out")).doesNotExist();
  }

  private static int countReplays(Path results) {
    return Files.exists(results) ? ReplayFolder.list(results).size() : 0;
  }
}
