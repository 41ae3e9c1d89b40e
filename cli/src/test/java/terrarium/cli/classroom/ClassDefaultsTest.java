package terrarium.cli.classroom;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import terrarium.cli.FrozenFiles;
import terrarium.cli.Main;
import terrarium.cli.Run;

/** With no option given, a class gives nothing away, and its downloads replace nothing. */
class ClassDefaultsTest {
  @TempDir Path home;

  private static String modeOf(Path folder) throws IOException {
    return PosixFilePermissions.toString(Files.getPosixFilePermissions(folder));
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void aNewFolderIsClosedToOtherAccountsAndAnOldOneWhenItIsServed() throws IOException {
    ServedClass.init(home.resolve("new"), ServedClass.ANTS);
    assertThat(modeOf(home.resolve("new"))).isEqualTo("rwx------");

    try (ServedClass room = ServedClass.frozen(home)) {
      Path old = room.folder().root();
      Files.setPosixFilePermissions(old, PosixFilePermissions.fromString("rwxr-xr-x"));
      room.restart();
      assertThat(modeOf(old)).isEqualTo("rwx------");
    }
  }

  @Test
  void aBrowserIsToldToStoreNothingPrivate() throws IOException {
    try (ServedClass room = ServedClass.frozen(home)) {
      for (String path : List.of("/replays/practice/1.replay.zst", "/api/library", "/api/class")) {
        assertThat(room.as("ann").send("GET " + path).succeeded().header("Cache-Control"))
            .as(path)
            .isEqualTo("no-store");
      }
    }
  }

  @Test
  void noCommandSendsAKeyOverPlainHttpUnlessToldTo() throws IOException {
    try (ServedClass room = ServedClass.frozen(home)) {
      // This is 127.0.0.1, written so that it is not known for loopback.
      String access =
          " --to http://2130706433:%s --key %s"
              .formatted(room.nobody().home().getPort(), room.keys().get("ann"));
      for (String command :
          List.of(
              "submit bot.py",
              "class status",
              "class activate 2",
              "class practise",
              "class share a.replay.zst",
              "class remark 1",
              "class round stop one",
              "class download handins")) {
        Run.of(command + access).isRefused("unencrypted", "--allow-http");
      }
      Run.of("class status --allow-http" + access).succeeded();
    }
  }

  /** A name is chosen in the current folder, which only a new process can change. */
  private static String download(ServedClass room, Path folder, String kind) throws Exception {
    List<String> words =
        Stream.of(
                Path.of(System.getProperty("java.home"), "bin", "java"),
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName(),
                "class",
                "download",
                kind,
                "one",
                "--to=" + room.nobody().home(),
                "--key=" + room.keys().get("ann"))
            .map(Object::toString)
            .toList();
    return Run.ofProgram(folder, words).succeeded().out().strip();
  }

  @Test
  @Tag("slow")
  void aDownloadLeavesWhatHasItsNameAlone(@TempDir Path here) throws Exception {
    Path edited = Files.writeString(here.resolve("one-standings.csv"), "my marks");
    Path mine = Files.createDirectory(here.resolve("one"));
    Files.writeString(mine.resolve("plan.json"), "my plan");
    try (ServedClass room = ServedClass.frozen(home)) {
      assertThat(download(room, here, "standings")).isEqualTo("one-standings-2.csv");
      assertThat(download(room, here, "round")).isEqualTo("one-2");
      List<String> whole = FrozenFiles.namesIn(here.resolve("one-2"));
      Files.delete(here.resolve("one-2").resolve(whole.get(0)));
      assertThat(download(room, here, "round")).as("it goes on").isEqualTo("one-2");
      assertThat(FrozenFiles.namesIn(here.resolve("one-2"))).hasSize(3).isEqualTo(whole);
      room.run("ann", "class download round one -o %s", mine).isRefused("--force");
    }
    assertThat(edited).hasContent("my marks");
    assertThat(mine.resolve("plan.json")).hasContent("my plan");
  }
}
