package terrarium.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import tools.jackson.databind.JsonNode;

@Tag("conformance")
class AntsConformanceTest {
  private static final Path DATA =
      Path.of(System.getProperty("terrarium.reference", ""), "games/ants");
  @TempDir Path folder;

  static Stream<String> results() throws IOException {
    return Files.readAllLines(DATA.resolve("results.csv")).stream().skip(1);
  }

  @Test
  void theDumpIsTheOfficialOneByteForByte() throws Exception {
    Run.of(
            "run ants --world %s -p %s -s 12345 --rounds 10000 -o %s",
            DATA.resolve("worlds/tiny.world"), DATA.resolve("sample.ant"), folder.resolve("r"))
        .succeeded();
    byte[] dump = Run.of("ants dump %s", folder.resolve("r")).succeeded().out().getBytes(UTF_8);
    assertThat(HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(dump)))
        .isEqualTo("4373fd6de007fe024c7180b5cf0957b8b738086366a0a2eea51693758b173b7e");
  }

  @ParameterizedTest
  @MethodSource("results")
  void aWholeGameEndsAsPublished(String row) {
    String[] cells = row.split(",", -1);
    assertThat(
            Run.of(
                    "run ants --world %s -p %s -p %s -s %s --thin -o %s",
                    DATA.resolve(cells[0]),
                    DATA.resolve(cells[1]),
                    DATA.resolve(cells[2]),
                    cells[3],
                    folder.resolve("r"))
                .out())
        .contains(
            "red: " + cells[4] + " food at home, " + cells[6] + " ants",
            "black: " + cells[5] + " food at home, " + cells[7] + " ants");
  }

  @ParameterizedTest
  @CsvSource({"gradient, 90", "main, 311"})
  void aMacroCompilesToItsPublishedListing(String name, int optimized) throws IOException {
    Path macro = DATA.resolve("macro/" + name + ".macro");
    assertThat(Run.of("ants compile %s", macro).out().lines())
        .containsExactlyElementsOf(Files.readAllLines(DATA.resolve("macro/" + name + ".ant")));
    assertThat(Run.of("ants compile %s --optimize", macro).out()).hasLineCount(optimized);
  }

  @Test
  void championBeatsTheWriteUpsAntInSixteenOfTwentyGames() {
    List<Object> players = List.of("champion", DATA.resolve("macro/main.macro"));
    assertThat(
            IntStream.range(0, 20)
                .parallel()
                .filter(
                    game -> {
                      int seat = game % 2;
                      JsonNode scores =
                          Run.of(
                                  "run ants --world %s -p %s -p %s -s 1 --thin --json -o %s",
                                  DATA.resolve("worlds/sample" + game / 2 + ".world"),
                                  players.get(seat),
                                  players.get(1 - seat),
                                  folder.resolve("r" + game))
                              .json()
                              .get("scores");
                      return scores.get(seat).asInt() > scores.get(1 - seat).asInt();
                    }))
        .hasSizeGreaterThanOrEqualTo(16);
  }
}
