package terrarium.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import terrarium.game.Sha256;
import terrarium.replay.ReplayFolder;

/** A run that is stopped at any moment, and resumed, ends as if it never was. */
@Timeout(1800)
@Tag("slow")
class InterruptionIT {
  private static final int ROUNDS = Integer.getInteger("terrarium.interruptions", 8);

  @TempDir Path folder;

  @Test
  void ctrlCAKillOrAFullDiskLeavesNoTrace() throws Exception {
    Stream.of("setsid", "bwrap").forEach(Run::need);
    Players.java(folder, "System.out.println(Math.random());", "");
    Players.python(folder, "print(__file__, file=sys.stderr)");
    Files.writeString(
        folder.resolve("t.yaml"),
        "{game: lunch, players: {j: Subject.java, p: 'exec:python3 subject.py', c: cautious}, params: {time: 200, family: 2}, seeds: 1..6}");

    String standings = Run.ofJar(folder, "tournament t.yaml -o whole").succeeded().out();

    Map<Path, String> files = filesOf("whole");
    assertThat(files).hasSize(19);

    Random random = new Random(1);
    for (int round = 0; round < ROUNDS; round++) {
      String out = "out" + round;

      Files.createDirectory(folder.resolve(out));
      switch (round % 4) {
        case 0 -> signal(out, "INT", "-", random);
        case 1 -> fillDisk(out, 4096 * random.nextInt(1, 19));
        case 2 -> signal(out, "KILL", "", random);
        default -> signal(out, "KILL", "-", random);
      }
      Run resumed = Run.ofJar(folder, "tournament t.yaml -o %s", out).succeeded();
      System.out.println(
          "Interruption "
              + round
              + ": "
              + resumed.err().lines().filter(line -> line.startsWith("Playing")).toList());
      assertThat(resumed.err()).doesNotContain("warning");
      assertThat(resumed.out()).isEqualTo(standings);
      assertThat(filesOf(out)).as("round " + round).isEqualTo(files);
    }
  }

  /** With a minus sign the whole process group gets the signal, as it does from a terminal. */
  private void signal(String out, String signal, String sign, Random random) throws Exception {
    List<String> command = new ArrayList<>(List.of("setsid", "env", "--default-signal=INT"));
    command.addAll(
        Run.jar(
            List.of("-Djava.io.tmpdir=" + Files.createDirectories(folder.resolve(".tmp"))),
            "tournament t.yaml -o %s",
            out));
    Process run = new ProcessBuilder(command).directory(folder.toFile()).start();
    for (int finished = random.nextInt(15);
        run.isAlive() && ReplayFolder.list(folder.resolve(out)).size() < finished; ) {
      Thread.sleep(5);
    }
    if (!run.waitFor(random.nextInt(200), TimeUnit.MILLISECONDS)) {
      Run.ofProgram(folder, List.of("bash", "-c", "kill -" + signal + " -- " + sign + run.pid()));
    }
    run.waitFor();
  }

  private void fillDisk(String out, int bytes) throws Exception {
    String small = Files.createDirectories(folder.resolve(".small")).toString();
    List<String> command =
        new ArrayList<>(
            List.of(
                "bwrap",
                "--dev-bind",
                "/",
                "/",
                "--size",
                "" + bytes,
                "--tmpfs",
                small,
                "sh",
                "-c",
                "\"$@\"; status=$?; cp -R .small/. " + out + "; exit $status",
                "sh"));
    // Sandboxes do not nest on every system.
    command.addAll(Run.jar(List.of(), "tournament t.yaml -o .small --isolation shared"));
    Run full = Run.ofProgram(folder, command);
    assertThat(full.err()).contains("No space left");
    assertThat(full.status()).isEqualTo(Status.CANNOT_WRITE);
  }

  private Map<Path, String> filesOf(String name) throws IOException {
    try (Stream<Path> files = Files.walk(folder.resolve(name))) {
      return files
          .filter(Files::isRegularFile)
          .collect(Collectors.toMap(folder.resolve(name)::relativize, Sha256::of));
    }
  }

  @Test
  void workersGetTheOptionsOfTheJvm() throws Exception {
    Players.java(folder, "System.out.println(System.getProperty(\"colour\"));", "");
    Files.writeString(
        folder.resolve("t.yaml"),
        "{game: lunch, players: Subject.java, lineups: solo, params: {time: 1}, seeds: 1}");
    Run.ofProgram(folder, Run.jar(List.of("-Dcolour=green"), "tournament t.yaml -o out"))
        .succeeded();
    assertThat(Players.notesOf(ReplayFolder.list(folder.resolve("out")).get(0), 0))
        .contains("green");
  }
}
