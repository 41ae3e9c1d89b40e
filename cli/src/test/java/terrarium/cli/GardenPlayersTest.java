package terrarium.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import tools.jackson.databind.JsonNode;

@Timeout(120)
class GardenPlayersTest {
  @TempDir Path folder;

  private Run play(String options, Object player, String name) {
    return Run.of(
            "run garden --nursery ../samples/garden/cottage.csv -T 2000 --cpu-seconds 0.5 -s 1 --json "
                + options
                + " -p %s -o %s",
            player,
            folder.resolve(name))
        .succeeded();
  }

  static Stream<Arguments> briefs() {
    return Stream.of(
            "biggest-in-t", "total", "fastest --goal 1500", "no-plant-left-behind --cpu-seconds 4")
        .flatMap(
            metric ->
                Stream.of("--rules course", "--three-varieties", "--all-varieties", "--plants 24")
                    .map(qualifier -> Arguments.of(metric, qualifier)));
  }

  @ParameterizedTest
  @MethodSource("briefs")
  @Tag("slow")
  void championIsValidAndBeatsRandom(String metric, String qualifier) {
    JsonNode champion = play("--metric " + metric + " " + qualifier, "champion", "a").json();
    JsonNode random =
        play("--metric " + metric + " " + qualifier, "random", "b").json().at("/scores/0");
    int sign = metric.startsWith("fastest") || metric.startsWith("no-") ? -1 : 1;
    assertThat(champion.at("/seats/0/refusals")).isEmpty();
    assertThat(champion.at("/scores/0").isInt()).isTrue();
    assertThat(sign * champion.at("/scores/0").asInt())
        .isGreaterThan(random.isNull() ? Integer.MIN_VALUE : sign * random.asInt());
  }

  @Tag("slow")
  @Test
  void aSavedLayoutPlaysTheSameGarden() {
    assertThat(play("--save-layout " + folder.resolve("best.json"), "champion", "a").err())
        .contains("champion: 100%");
    play("--rules standard", folder.resolve("best.json"), "b");
    Run.of("diff %s %s", folder.resolve("a"), folder.resolve("b")).succeeded();
  }

  @Tag("slow")
  @Test
  void theLastOfferIsPlantedWhenAGardenersThreadsSpendItsTime() throws IOException {
    Path gardener =
        Files.writeString(
            folder.resolve("Busy.java"),
            """
        import java.util.List;
        import terrarium.games.garden.*;
        public class Busy implements Gardener {
          terrarium.player.Seat seat;
          public void start(terrarium.player.Seat seat) { this.seat = seat; }
          public Layout act(GardenView view) {
            seat.offer(new Layout(List.of()));
            seat.offer(new Layout(List.of(new Layout.Placement(1, 2, 3))));
            new Thread(() -> { while (true) {} }).start();
            while (true) java.util.concurrent.locks.LockSupport.park();
          }
        }""");
    expectOnePlantAndNoFault(gardener);
  }

  @Test
  void aProgramOffersToo() throws IOException {
    Run.need("python3");
    Path script =
        Files.writeString(
            folder.resolve("busy.py"),
            """
        input(); input()
        print('{"id": 1, "offer": {"placements": [{"variety": 1, "x": 2, "y": 3}]}}', flush=True)
        while True: pass
        """);
    expectOnePlantAndNoFault("exec:python3 " + script);
  }

  private void expectOnePlantAndNoFault(Object player) {
    assertThat(play("--cpu-seconds 1", player, "r").json().get("faults").asInt()).isZero();
    assertThat(
            Run.of("show %s --tick 1 --json", folder.resolve("r"))
                .json()
                .at("/entities/plant")
                .toString())
        .startsWith("[{\"id\":0,\"x\":2.0,\"y\":3.0,\"variety\":1,\"name\":\"Old crimson\"");
  }

  @Test
  void theManualsCrowdedGardenHolds201Plants() {
    assertThat(
            Run.of(
                    "run garden --nursery ../samples/garden/small.csv -p ../samples/garden/crowded.json -T 1 -o %s",
                    folder.resolve("r"))
                .out())
        .contains("201 plants");
  }

  @Test
  void badInputIsOneLine() throws IOException {
    Run.of("run garden --metric fastest").isRefused("--goal");
    Run.of(
            "run garden -p %s",
            Files.writeString(
                folder.resolve("a.json"), "{\"placements\": [\n{\"variety\": 0, \"x\": 1}]}"))
        .isRefused("a.json:2", "y is missing");
    Run.of(
            "run garden --nursery %s",
            Files.writeString(folder.resolve("n.json"), "{\"varieties\": [\n{oops"))
        .isRefused("n.json:2", "not valid JSON");
  }
}
