package terrarium.games.slather;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import terrarium.world.Table;

/** Boundaries, where a slip would leave most matches unchanged. */
class SlatherDetailsTest {
  /** A cell of 1 mm steps along (600, 800). Touching is not covering. */
  @ParameterizedTest
  @CsvSource({
    "700, 100, false",
    "699, 101, true",
    "-100, 700, false",
    "-99, 699, true",
    "900, 1200, false",
    "899, 1199, true",
    "-300, -400, false"
  })
  void aStepSweepsWhatLiesWithinARadiusOfItsWay(int x, int y, boolean swept) {
    assertThat(Torus.sweeps(1_000_000, 600, 800, x, y)).isEqualTo(swept);
  }

  @Test
  void halfWayRoundCountsAsBehind() {
    assertThat(List.of(Torus.offset(0, 49_999), Torus.offset(0, 50_000), Torus.offset(50_000, 0)))
        .containsExactly(49_999, -50_000, -50_000);
  }

  @ParameterizedTest
  @CsvSource({"2500, 2", "2501, 0"})
  void aPheromoneIsSeenAsFarAsSightReachesFromTheRim(int x, int seen) {
    Scenario dish = new Scenario(1).place(0, 20_000, 0).place(1, x, 0).play(1, view -> null);
    dish.cells.diameter.set(0, 1_000_000);
    dish.place(0, 0, 0).place(1, 50_000, 0).play(1, view -> null);
    assertThat(
            dish.views.stream()
                .filter(view -> view.species() == 0)
                .flatMap(view -> view.pheromones().stream())
                .map(pheromone -> (int) pheromone.dx()))
        .containsExactlyElementsOf(seen == 0 ? List.of() : List.of(seen));
  }

  @Test
  void aPheromoneNamesTheCellThatLaidIt() {
    Table pheromones = new Scenario(1).play(1, view -> null).world.table(SlatherSchema.PHEROMONE);
    assertThat(pheromones.column(SlatherSchema.SOURCE).snapshot(2))
        .containsExactlyInAnyOrder(0, 1)
        .isEqualTo(pheromones.column("species").snapshot(2));
  }

  @Test
  void aCellIsToldThatItCanSplitFromTheTurnThatItIsFull() {
    Scenario dish = new Scenario(1, "species=1").play(70, view -> null);
    assertThat(dish.views.get(0).canSplit()).isFalse();
    assertThat(dish.play(1, view -> null).views.get(0).canSplit()).isTrue();
  }

  @Test
  void memoryIsASignedOrAnUnsignedByte() {
    assertThat(SlatherAction.split(-128, 255).memory()).isEqualTo(128);
    assertThatThrownBy(() -> SlatherAction.split(-129, 0)).hasMessageContaining("one byte");
    assertThatThrownBy(() -> SlatherAction.split(0, 256)).hasMessageContaining("one byte");
  }

  @Test
  void bothVersionsOfTheRulesRun() {
    assertThat(IntStream.range(0, 5).filter(new Slather()::canRun)).containsExactly(1, 2);
  }
}
