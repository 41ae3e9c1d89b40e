package terrarium.games.garden;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import terrarium.game.Setup;
import terrarium.game.TextFile;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

@Tag("conformance")
class GardenConformanceTest {
  private static final Path DATA =
      Path.of(System.getProperty("terrarium.reference", ""), "games/garden");

  static Stream<File> cases() {
    return Stream.of(DATA.resolve("cases").toFile().listFiles());
  }

  static Stream<File> nurseries() {
    return Stream.of(DATA.resolve("nurseries").toFile().listFiles());
  }

  private static GardenView brief(File file, String rules) {
    return GardenView.of(
        Setup.of(new Garden(), Map.of("nursery", file.toString(), "rules", rules), 1, 1));
  }

  @ParameterizedTest
  @MethodSource("cases")
  void aCaseMatchesBitForBitUnderBothRuleSets(File file) {
    JsonNode given = new JsonMapper().readTree(file);
    Layout layout = Layout.read(TextFile.read(file.toPath()));
    for (String rules : List.of("course", "standard")) {
      GardenView brief = brief(file, rules);
      Plot plot = Plot.of(brief.varieties(), layout);
      assertThat(plot.layout()).isEqualTo(layout);
      Season season = new Season(brief, plot);
      JsonNode expected = given.get("expected").get(rules);
      for (JsonNode total : expected.get("growth")) {
        season.turn();
        assertThat(season.total()).isEqualTo(total.asInt());
      }
      assertThat(season.turnsPlayed()).isEqualTo(given.get("turns").asInt());
      for (int plant = 0; plant < plot.count(); plant++) {
        JsonNode last = expected.get("final").get(plant);
        assertThat(
                new double[] {
                  season.size(plant),
                  season.store(plant, 0),
                  season.store(plant, 1),
                  season.store(plant, 2)
                })
            .containsExactly(
                Stream.of("size", "R", "G", "B")
                    .mapToDouble(key -> last.get(key).asDouble())
                    .toArray());
      }
    }
    for (JsonNode attempt : given.path("rejected")) {
      Plot before =
          Plot.of(
              brief(file, "course").varieties(),
              new Layout(layout.placements().subList(0, attempt.get("after").asInt())));
      assertThat(
              before.plant(
                  new Layout.Placement(
                      attempt.get("variety").asInt(),
                      attempt.get("x").asDouble(),
                      attempt.get("y").asDouble())))
          .isNotNull();
    }
  }

  @ParameterizedTest
  @MethodSource("nurseries")
  void aNurseryLoadsUnlessItIsOneOfTheTwoInvalidOnes(File file) {
    if (file.getName().matches("(config25_1|group9-hiba).json")) {
      assertThatThrownBy(() -> brief(file, "course"))
          .message()
          .containsPattern("json:\\d+: variety '.+': R \\+ G \\+ B is ");
    } else {
      assertThat(brief(file, "course").varieties())
          .hasSize(new JsonMapper().readTree(file).get("varieties").size());
    }
  }
}
