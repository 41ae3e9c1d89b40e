package terrarium.cli.classroom;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Changes to class.yaml while the class is served. */
class ClassPlanTest {
  @TempDir Path home;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          players: {house: foragr}  | no built-in player, file or folder 'foragr'
          players: [ours/*.ant]     | nothing matches
          players: {ann: forager}   | ann is a group's name
          sedes: 1..3               | 'sedes' is not a key
          """)
  void aMistakeIsShownToTheInstructorAloneAndKeepsARoundFromBeingFrozen(String line, String cause)
      throws IOException {
    try (ServedClass room = ServedClass.frozen(home)) {
      Files.writeString(room.folder().classFile(), "game: ants\nrounds:\n  two:\n    " + line);
      assertThat(room.as("instructor").get("/api/class").path("problem").asString())
          .contains("class.yaml:4", cause);
      assertThat(room.as("ann").get("/api/class").has("problem")).isFalse();
      room.as("instructor")
          .send("POST /api/rounds/two/freeze")
          .isRefused(409, "class.yaml:4", cause);
    }
  }
}
