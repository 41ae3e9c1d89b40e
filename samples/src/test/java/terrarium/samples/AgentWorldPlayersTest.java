package terrarium.samples;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AgentWorldPlayersTest {
  @Tag("slow")
  @ParameterizedTest
  @ValueSource(strings = {"hunting-ground", "oasis", "orchard", "thicket"})
  void championOutscoresGrazerAndGrazerRandomOver20Seeds(String environment) {
    List<int[]> games =
        IntStream.rangeClosed(1, 20)
            .parallel()
            .mapToObj(
                seed ->
                    Matches.scores(
                        "agentworld",
                        "champion,grazer,random",
                        seed,
                        "environment=agentworld/Environments/" + environment + ".env"))
            .toList();
    int[] totals =
        IntStream.range(0, 3)
            .map(seat -> games.stream().mapToInt(scores -> scores[seat]).sum())
            .toArray();
    assertThat(totals[1]).isStrictlyBetween(totals[2], totals[0]);
  }
}
