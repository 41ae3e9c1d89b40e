package terrarium.cli.classroom;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.Statement;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import terrarium.cli.FrozenFiles;
import terrarium.cli.Run;

/** Classes as releases stored them. The folders are never regenerated. */
class FrozenClassTest {
  @TempDir Path home;

  @Test
  void itsKeysHandInsDiscussionAndResultsAreWhole() throws IOException {
    try (ServedClass room = ServedClass.frozen(home)) {
      Caller ann = room.as("ann");
      assertThat(ann.get("/api/handins").findValuesAsString("state"))
          .containsExactly("accepted", "refused");
      assertThat(ann.send("GET /api/handins/ann/2/files").response().body())
          .isEqualTo(Files.readAllBytes(ServedClass.FROZEN.resolve("folder/handins/ann/2.zip")));
      assertThat(ann.get("/api/practice/1").path("seed").asString()).isEqualTo("7");
      assertThat(ann.get("/api/shares/1").at("/remarks/0/text").asString()).isEqualTo("Why left?");
      assertThat(room.as("cleo").get("/api/library").path("matches")).hasSize(2);
      assertThat(ann.get("/api/class").at("/rounds/0/versions"))
          .hasToString("{\"ann\":2,\"bob\":1}");
      assertThat(ann.send("GET /api/rounds/one/standings.csv").text())
          .contains("ann,2,played,2,1.0", "bob,1,played,2,1.0");
    }
  }

  @Test
  void release3sCorrectionsAreWhole() throws IOException {
    Path stored = FrozenFiles.RELEASE_3.resolve("class");
    Path copy = FrozenFiles.copy(stored.resolve("folder"), home);
    try (ServedClass room = ServedClass.ofFrozen(copy, stored.resolve("keys.json"))) {
      Caller instructor = room.as("instructor");
      assertThat(instructor.get("/api/class").at("/rounds/0/entries").findValuesAsString("reason"))
          .containsExactly("extension", "let_in");
      assertThat(instructor.get("/api/corrections").findValuesAsString("group"))
          .containsExactly("cleo", "bob", "ann", "ann");
      assertThat(room.as("ann").get("/api/handins").findValuesAsString("state"))
          .containsExactly("accepted", "withdrawn");
      assertThat(room.as("cleo").send("GET /api/class").response().statusCode()).isEqualTo(401);
    }
  }

  @Test
  @Tag("slow")
  void itsRoundResumesInACopyWithNoMatchToPlay() throws Exception {
    try (ServedClass room = ServedClass.frozen(home)) {
      List<String> files = FrozenFiles.namesIn(room.folder().round("one"));
      room.run("instructor", "class round unpublish one").succeeded();
      room.run("instructor", "class round resume one").succeeded();
      assertThat(FrozenFiles.namesIn(room.folder().round("one"))).isEqualTo(files);
    }
  }

  @Test
  void aClassFromANewerReleaseIsRefusedUnharmed() throws Exception {
    Path folder = FrozenFiles.copy(ServedClass.FROZEN.resolve("folder"), home);
    try (Connection database =
            DriverManager.getConnection("jdbc:sqlite:" + folder.resolve("class.db"));
        Statement statement = database.createStatement()) {
      statement.execute("PRAGMA user_version = 1000");
    }
    byte[] before = Files.readAllBytes(folder.resolve("class.db"));
    Run.of("class key %s dan", folder).isRefused("newer Terrarium");
    assertThat(folder.resolve("class.db")).hasBinaryContent(before);
  }
}
