package terrarium.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class FindingsTest {
  @TempDir Path scratch;

  static Stream<String> targets() {
    return Targets.ALL.keySet().stream().sorted();
  }

  static List<Path> findings() throws IOException {
    try (Stream<Path> files = Files.walk(Path.of("src/test/resources/fuzz"))) {
      return files.filter(Files::isRegularFile).sorted().toList();
    }
  }

  @ParameterizedTest
  @MethodSource("targets")
  void theFuzzerStartsFromInputsThatAreAccepted(String name) throws IOException {
    Target target = Targets.ALL.get(name);
    List<byte[]> examples = target.examples(scratch);
    assertThat(examples).isNotEmpty();
    for (byte[] example : examples) {
      assertThat(target.check(example, scratch)).isEmpty();
    }
  }

  @ParameterizedTest
  @MethodSource("findings")
  void whatOnceBrokeAParserEndsInAResultOrAClearError(Path finding) throws IOException {
    Target target = Targets.ALL.get(finding.getParent().getFileName().toString());
    assertThat(target.check(Files.readAllBytes(finding), scratch)).doesNotContain("Exception");
  }
}
