package terrarium.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.InputStream;
import java.io.OutputStream;
import java.net.URI;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** The packaged jar on a Windows JDK, under Wine. {@code .ci/run} installs both. */
@Tag("slow")
@Timeout(600)
class WindowsIT {
  private static final String JDK = System.getenv("TERRARIUM_WINDOWS_JDK");
  private static final Path SAMPLES = Path.of("../samples").toAbsolutePath().normalize();

  @TempDir Path folder;

  @BeforeAll
  static void needWine() {
    Run.need("wine");
    assumeTrue(
        JDK != null || System.getenv("CI") != null, "TERRARIUM_WINDOWS_JDK names no Windows JDK");
  }

  private static String windows(Object path) {
    return "Z:" + path.toString().replace('/', '\\');
  }

  private static List<String> wine(String... words) {
    List<String> command =
        new ArrayList<>(
            List.of(
                "env",
                "WINEDEBUG=-all",
                "WINEDLLOVERRIDES=mscoree,mshtml=",
                "WINEPREFIX=" + Path.of(JDK, "wine-prefix"),
                "JAVA_HOME=" + windows(JDK),
                "WINEPATH=.",
                "wine"));
    command.addAll(List.of(words));
    return command;
  }

  private static List<String> terrarium(String command, Object... values) {
    List<String> words = wine(JDK + "/bin/java.exe", "-jar", windows(Run.JAR));
    words.addAll(Run.words(command, values));
    return words;
  }

  private Run onWindows(String command, Object... values) throws Exception {
    return Run.ofProgram(folder, terrarium(command, values)).succeeded();
  }

  @Test
  void everyGamePlaysAsItDoesOnLinux() throws Exception {
    assertThat(onWindows("test %s", windows(SAMPLES.resolve("golden"))).out()).contains("5 passed");
  }

  @Test
  void aTournamentOfSourcePlayersGivesTheSameBytesAndCanBeQueried() throws Exception {
    HandIns.folder(
        folder,
        "a group/Student.java",
        Files.readString(SAMPLES.resolve("student/Student.java")).replace("\n", "\r\n"),
        "t.yaml",
        "{game: lunch, players: {ours: a group, c: cautious}, params: {time: 300, family: 2}, seeds: 1..2}");
    Run.ofJar(folder, "tournament t.yaml -o linux").succeeded();
    onWindows("tournament t.yaml -o windows");
    List<String> files = FrozenFiles.namesIn(folder.resolve("linux"));
    assertThat(FrozenFiles.namesIn(folder.resolve("windows"))).hasSize(3).isEqualTo(files);
    for (String file : files) {
      assertThat(folder.resolve("windows/" + file))
          .hasSameBinaryContentAs(folder.resolve("linux/" + file));
    }
    onWindows("verify windows");
    assertThat(
            onWindows("query windows %s --format csv", "SELECT count(*) FROM person").out().lines())
        .endsWith("1204");
    onWindows("export %s --format parquet -o tables", "windows\\" + files.get(0));
  }

  @Test
  void aReplayCanBeReplacedWhileItIsOpen() throws Exception {
    Run.ofJar(folder, "run lunch -T 50 -s 1 -p idle -o a.replay.zst").succeeded();
    onWindows("test a.replay.zst --seat 0=cautious --update");
    assertThat(Run.ofJar(folder, "info a.replay.zst").out()).contains("cautious");
    assertThat(FrozenFiles.namesIn(folder)).containsExactly("a.replay.zst");
  }

  @Test
  void aReplayCanBeReplacedAndDeletedWhileItIsBeingServed() throws Exception {
    Run.ofJar(folder, "run lunch -T 50 -s 1 -p idle -o a.replay.zst").succeeded();
    Path replay = folder.resolve("a.replay.zst");
    // More than the sockets can hold.
    Files.write(replay, new byte[32 << 20], StandardOpenOption.APPEND);
    long size = Files.size(replay);
    Process server =
        new ProcessBuilder(terrarium("view . --no-open --port 0"))
            .directory(folder.toFile())
            .redirectError(ProcessBuilder.Redirect.DISCARD)
            .start();
    try {
      URL url = URI.create(server.inputReader().readLine() + "replays/a.replay.zst").toURL();
      // The rest is left unread, so that the server has more to send, and the file open.
      try (InputStream download = url.openStream()) {
        assertThat(download.read()).isNotNegative();
        onWindows("run lunch -T 5 -p idle -o a.replay.zst");
        assertThat(download.transferTo(OutputStream.nullOutputStream())).isEqualTo(size - 1);
      }
      try (InputStream download = url.openStream()) {
        assertThat(download).hasBinaryContent(Files.readAllBytes(replay));
      }
      Run.ofProgram(folder, wine("cmd", "/c", "del", "a.replay.zst")).succeeded();
      assertThat(FrozenFiles.namesIn(folder)).isEmpty();
    } finally {
      server.destroyForcibly();
    }
  }

  @Test
  void aProgramsPathMayHaveBackslashesAndPrintedCommandsAreQuotedForCmd() throws Exception {
    HandIns.folder(
        folder,
        "bots/Still.java",
        """
        public class Still {
          public static void main(String[] args) {
            java.util.Scanner in = new java.util.Scanner(System.in);
            in.nextLine();
            for (int id = 1; in.hasNextLine(); id++, in.nextLine()) System.out.println("{\\"id\\": " + id + ", \\"action\\": null}");
          }
        }""");
    JsonNode result =
        onWindows(
                "run lunch -T 3 -f 1 --no-timeout --json -o %s -p %s",
                "a b.replay.zst", "exec:" + windows(JDK) + "\\bin\\java bots\\Still.java")
            .json();
    assertThat(result.get("faults").asInt()).isZero();
    assertThat(result.at("/seats/0/name").asString()).isEqualTo("Still");
    assertThat(onWindows("new-game sprint %s", "my game").out())
        .contains("mvn -q -f \"my game\\pom.xml\" package");
  }

  @Test
  void anArchiveMayHoldNamesThatWindowsForbids() throws Exception {
    try (ZipOutputStream zip =
        new ZipOutputStream(Files.newOutputStream(folder.resolve("team.zip")))) {
      for (String name :
          List.of("why?.txt", "run 12:30.txt", "aux/notes.", "nul.txt", "Student.java")) {
        zip.putNextEntry(new ZipEntry("team/" + name));
        Files.copy(SAMPLES.resolve("student/Student.java"), zip);
      }
    }
    assertThat(onWindows("run lunch -T 3 -p team.zip --json").json().get("faults").asInt())
        .isZero();
  }

  /** Maven does not run under Wine, so a script that copies the jar stands in for it. */
  @Test
  void theLauncherBuildsWhenASourceIsNewerAndPassesOnArgumentsAndStatus() throws Exception {
    Path project =
        HandIns.folder(
            folder.resolve("my project"),
            "terrarium.cmd",
            Files.readString(Path.of("../terrarium.cmd")),
            "engine/src/main/A.java",
            "",
            "cli/target/.keep",
            "");
    HandIns.folder(
        project,
        "npm.cmd",
        "",
        "mvn.cmd",
        "@copy /y \""
            + windows(Run.JAR)
            + "\" \""
            + windows(project)
            + "\\cli\\target\\terrarium.jar\" >nul\r\n");
    List<String> launcher = wine("cmd", "/c", "terrarium.cmd", "info", "no such.replay.zst");
    Run first = Run.ofProgram(project, launcher);
    assertThat(first.err()).contains("Building Terrarium", "no such.replay.zst");
    assertThat(first.status()).isEqualTo(Status.BAD_INPUT);
    HandIns.folder(project, "bot/pom.xml", "", "bot/src/main/MyPlayer.java", "");
    assertThat(Run.ofProgram(project, launcher).err())
        .contains("no such.replay.zst")
        .doesNotContain("Building");
    Files.writeString(project.resolve("engine/src/main/A.java"), "class A {}");
    assertThat(Run.ofProgram(project, launcher).err())
        .contains("Building Terrarium", "no such.replay.zst");
  }
}
