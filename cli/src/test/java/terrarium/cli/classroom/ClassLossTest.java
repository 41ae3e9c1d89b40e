package terrarium.cli.classroom;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import jdk.jfr.Recording;
import jdk.jfr.consumer.RecordedEvent;
import jdk.jfr.consumer.RecordingFile;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import terrarium.cli.FrozenFiles;
import terrarium.cli.Run;
import terrarium.cli.Status;
import terrarium.host.isolation.Isolation;
import tools.jackson.databind.JsonNode;

/** A class loses nothing, and says so if something has been lost for it. */
@Timeout(180)
class ClassLossTest {
  @TempDir Path home;

  @Test
  void theServerNamesEachMissingFileAtItsStartAndSoDoesABackup() throws IOException {
    try (ServedClass room = ServedClass.frozen(home)) {
      assertThat(room.logged()).isEmpty();
      List<String> lost =
          List.of(
              "handins/bob/1.zip",
              "practice/1.replay.zst",
              "shared/1.replay.zst",
              "one.frozen.yaml",
              "rounds/one/matches/57/57eefbb59cf49d210bb5.replay.zst");
      for (String name : lost) {
        Files.delete(room.folder().root().resolve(name));
      }
      Files.writeString(room.folder().handIns().resolve("ann/2.zip"), "PK");
      room.restart();
      assertThat(room.logged()).hasSize(lost.size() + 1);
      assertThat(String.join("\n", room.logged())).contains(lost).contains("handins/ann/2.zip");

      Run backup = Run.of("class backup %s %s", room.folder().root(), home.resolve("copy"));
      assertThat(backup.status()).isEqualTo(Status.CHECK_FAILED);
      assertThat(backup.err()).contains(lost);
    }
  }

  @Test
  void neitherADownloadNorARoundGoesOnWithoutAGroupWhoseFileIsLost() throws Exception {
    try (ServedClass room = ServedClass.frozen(home)) {
      Files.delete(room.folder().handIns().resolve("ann/2.zip"));
      room.run("instructor", "class download handins -o %s", home.resolve("all.zip"))
          .isRefused("handins/ann/2.zip is missing");
      assertThat(home.resolve("all.zip")).doesNotExist();

      room.run("instructor", "class round unpublish one").succeeded();
      room.as("instructor").send("POST /api/rounds/one/freeze").succeeded();
      assertThat(room.as("instructor").awaitRound(0).toString())
          .contains("stopped", "handins/ann/2.zip is missing");
    }
  }

  @Test
  @Tag("slow")
  void aDownloadThatFailsMidwayFailsForTheClient() throws Exception {
    try (ServedClass room = ServedClass.frozen(home)) {
      Path damaged = room.folder().handIns().resolve("bob/1.zip");
      Files.write(damaged, new byte[(int) Files.size(damaged)]);
      Path zip = home.resolve("all.zip");
      room.run("instructor", "class download handins -o %s", zip).isRefused("bob/1.zip");

      // So much comes before the damaged one that the answer has begun.
      byte[] noise = new byte[1 << 20];
      new Random(1).nextBytes(noise);
      room.as("ann").checked(room.as("ann").send("POST /api/handins?name=a.zip", noise).json());
      room.run("instructor", "class download handins -o %s", zip).isRefused("broke off");
      assertThat(zip).doesNotExist();
      assertThat(room.logged()).singleElement().asString().contains("1.zip");
    }
  }

  @Test
  @Tag("slow")
  @DisabledOnOs(OS.WINDOWS)
  void whatIsAcknowledgedIsSyncedWithEachFolderThatLeadsToIt() throws Exception {
    try (ServedClass room = ServedClass.frozen(home);
        Recording recording = new Recording()) {
      recording.enable("jdk.FileForce").withoutThreshold();
      recording.start();
      Caller cleo = room.as("cleo");
      cleo.handIn("c.ant", ServedClass.BRAIN);
      cleo.practise("{}");
      cleo.share("title=Ours", cleo.replay("practice/2.replay.zst"));
      recording.dump(home.resolve("syncs.jfr"));
      // A recording is in order only within each thread.
      assertThat(
              RecordingFile.readAllEvents(home.resolve("syncs.jfr")).stream()
                  .sorted(Comparator.comparing(RecordedEvent::getStartTime)))
          .filteredOn(event -> event.getEventType().getName().equals("jdk.FileForce"))
          .map(event -> room.folder().nameOf(Path.of(event.getString("path"))))
          .containsSubsequence(
              "handins/cleo/1.zip",
              "handins/cleo",
              "handins",
              "",
              "practice/2.replay.zst",
              "practice",
              "shared/2.upload",
              "shared/2.replay.zst",
              "shared");
    }
  }

  @Test
  void aBackupHasEveryFileAndReplacesNothing() throws IOException {
    Path folder = FrozenFiles.copy(ServedClass.FROZEN.resolve("folder"), home);
    Path copy = home.resolve("backups/monday");
    Run.of("class backup %s %s", folder, copy).succeeded();
    assertThat(FrozenFiles.namesIn(copy)).isEqualTo(FrozenFiles.namesIn(folder));
    Run.of("class backup %s %s", folder, copy).isRefused("exists already");
    Run.of("class backup %s %s", folder, folder.resolve("copy")).isRefused("inside");
  }

  @Test
  @Tag("slow")
  void aBackupMadeUnderUploadsIsServedWithAllThatWasAcknowledgedBeforeIt() throws Exception {
    Path copy = home.resolve("copy");
    List<String> before = List.of();
    Map<String, String> keys;
    try (ServedClass room = ServedClass.frozen(home)) {
      keys = room.keys();
      byte[] replay = room.as("ann").replay("practice/1.replay.zst");
      List<String> acknowledged = new CopyOnWriteArrayList<>();
      CompletableFuture<Void> uploads =
          CompletableFuture.runAsync(
              () -> {
                for (String group : List.of("ann", "bob", "cleo", "ann", "bob", "cleo")) {
                  acknowledged.add(group + "/" + handIn(room.as(group)));
                  shareAndDelete(room.as(group), replay);
                }
              });
      for (int number = 0; !uploads.isDone(); number++) {
        before = List.copyOf(acknowledged);
        copy = home.resolve("copy" + number);
        Run.of("class backup %s %s", room.folder().root(), copy).succeeded();
      }
      uploads.join();
      assertThat(room.logged()).isEmpty();
    }

    try (ServedClass served = new ServedClass(copy, keys, Isolation.PROCESS)) {
      Caller instructor = served.as("instructor");
      assertThat(before).isNotEmpty();
      for (String version : before) {
        assertThat(
                instructor
                    .checked(instructor.get("/api/handins/" + version))
                    .path("state")
                    .asString())
            .isEqualTo("accepted");
      }
      assertThat(instructor.send("GET /api/rounds/one/standings.csv").text())
          .contains("ann,2,played,2,1.0");
      assertThat(served.logged()).isEmpty();
    }
  }

  private static int handIn(Caller group) {
    return group
        .send("POST /api/handins?name=a.ant", ServedClass.BRAIN)
        .json()
        .path("version")
        .asInt();
  }

  /** Files come and go, as well as being added. */
  private static void shareAndDelete(Caller group, byte[] replay) {
    for (int turn = 0; turn < 8; turn++) {
      JsonNode share = group.send("POST /api/shares?title=Ours", replay).json();
      group.send("DELETE /api/shares/" + share.path("id")).succeeded();
    }
  }
}
