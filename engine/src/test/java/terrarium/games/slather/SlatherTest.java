package terrarium.games.slather;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import terrarium.game.InputException;
import terrarium.game.Rng;
import terrarium.games.slather.SlatherSchema.Refusal;

class SlatherTest {
  private static final SlatherPlayer STILL = view -> null;

  /** Legal and illegal by turns, and sensitive to all that it sees. */
  private static final SlatherPlayer ERRATIC =
      view -> {
        Rng random = new Rng(view.seed() + view.cells().hashCode() + view.pheromones().hashCode());
        return view.canSplit() || random.nextInt(30) == 0
            ? SlatherAction.split(1, 2)
            : SlatherAction.move(
                random.nextInt(99) == 0 ? Double.NaN : 3 * random.nextDouble() - 1.5,
                3 * random.nextDouble() - 1.5,
                random.nextInt(256));
      };

  private static SlatherPlayer firstSpeciesMoves(double dx, double dy) {
    return view -> view.species() == 0 ? SlatherAction.move(dx, dy, 7) : null;
  }

  @Test
  void aCellIsFullAfter70TurnsSplitsOnTheNextAndTheGameEndsTheIdleTurnsLater() {
    Scenario dish =
        new Scenario(1, "species=1", "idle-turns=75").play(69, view -> SlatherAction.split(3, 4));
    assertThat(dish.cells.diameter.get(0)).isLessThan(2_000_000);
    assertThat(dish.play(1, dish.player).cells.diameter.get(0)).isEqualTo(2_000_000);
    assertThat(dish.refusals).hasSize(70).containsOnly(Refusal.TOO_SMALL_TO_SPLIT);
    assertThat(dish.play(1, dish.player).cells.memory.snapshot(2)).containsExactly(3, 4);
    assertThat(dish.cells.diameter.snapshot(2)).containsOnly(1_000_000);
    assertThat(dish.views).hasSize(1);
    assertThat(dish.play(74, STILL).dish.isOver()).isFalse();
    assertThat(dish.play(1, STILL).dish.isOver()).isTrue();
  }

  @Test
  void thereAre24WaysToSplitAndVersionOneHasFourMoreOnTheAxes() {
    assertThat(SlatherRules.daughterOffsets(2).stream().map(Arrays::toString).distinct())
        .hasSize(24);
    assertThat(SlatherRules.daughterOffsets(2)).noneMatch(offset -> offset[0] * offset[1] == 0);
    assertThat(SlatherRules.daughterOffsets(1).stream().map(Arrays::toString).distinct())
        .hasSize(28);
  }

  @ParameterizedTest
  @CsvSource({
    "3, 4, 500, 800",
    "1e308, 0, 900, 0",
    "-0.0004, -0.0006, 99900, 99999",
    "1, 1, 607, 707"
  })
  void aStepIsShortenedRoundedAndWrapped(double dx, double dy, int x, int y) {
    Scenario dish =
        new Scenario(1, "species=1").place(0, 99_900, 0).play(1, firstSpeciesMoves(dx, dy));
    assertThat(List.of(dish.cells.x.get(0), dish.cells.y.get(0))).containsExactly(x, y);
  }

  @Test
  void growthStopsAtTouchingAcrossTheSeam() {
    Scenario dish =
        new Scenario(1, "species=1", "cells=2").place(0, 99_500, 0).place(1, 505, 0).play(5, STILL);
    assertThat(dish.cells.diameter.get(0) + dish.cells.diameter.get(1)).isEqualTo(2_010_000);
  }

  @Test
  void aBlockedCellStillStoresItsByteAndRenewsItsPheromone() {
    Scenario dish =
        new Scenario(1).place(0, 0, 0).place(1, 1900, 0).play(3, firstSpeciesMoves(1, 0));
    assertThat(dish.refusals).hasSize(3).containsOnly(Refusal.CELL_IN_THE_WAY);
    assertThat(dish.cells.memory.get(0)).isEqualTo(7);
    assertThat(dish.world.table(SlatherSchema.PHEROMONE).count()).isEqualTo(2);
  }

  @Test
  void aForeignPheromoneBlocksTheWholeWayThroughItsLastTurn() {
    Scenario dish =
        new Scenario(1, "pheromone-turns=2").place(0, 9000, 9000).place(1, 500, 400).play(1, STILL);
    dish.place(0, 0, 0).place(1, 50_000, 0).play(2, firstSpeciesMoves(1, 0));
    assertThat(dish.refusals)
        .containsExactly(Refusal.PHEROMONE_IN_THE_WAY, Refusal.PHEROMONE_IN_THE_WAY);
    assertThat(dish.play(1, dish.player).cells.x.get(0)).isEqualTo(1000);
  }

  @ParameterizedTest
  @CsvSource({"97000, 1", "96999, 0"})
  void sightRunsFromRimToRim(int x, int seen) {
    assertThat(new Scenario(1).place(0, 0, 0).place(1, x, 0).play(1, STILL).views.get(0).cells())
        .hasSize(seen)
        .allMatch(cell -> Math.abs(cell.dx()) == 3);
  }

  @Test
  void cellsThatCannotFitAreRefused() {
    assertThatThrownBy(() -> new Scenario(1, "cells=9000"))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("lower --cells");
  }

  @Property(tries = 200, seed = "10")
  void theIndexAgreesWithBruteForce(
      @ForAll long seed,
      @ForAll @IntRange(max = 110_000) int range,
      @ForAll @IntRange(max = 99_999) int x,
      @ForAll @IntRange(max = 99_999) int y) {
    Rng random = new Rng(seed);
    SpatialIndex index = new SpatialIndex();
    List<Integer> expected = new ArrayList<>();
    for (int id = 0; id < 300; id++) {
      int dx = id % 2 == 0 ? random.nextInt(-50_000, 50_000) : random.nextInt(-3000, 3000);
      int dy = id % 2 == 0 ? random.nextInt(-50_000, 50_000) : random.nextInt(-3000, 3000);
      index.add(Math.floorMod(x + dx, 100_000), Math.floorMod(y + dy, 100_000), id, 0);
      if (Math.hypot(dx, dy) <= range) {
        expected.add(id);
      }
    }
    assertThat(IntStream.range(0, index.search(x, y, range)).map(index::id).sorted())
        .containsExactlyElementsOf(expected);
  }

  /** The invariants are checked at every turn of both, too. */
  @Property(tries = 12, seed = "11")
  void shiftingTheWorldShiftsTheOutcome(
      @ForAll long seed,
      @ForAll @IntRange(min = 90_000, max = 99_999) int shift,
      @ForAll @IntRange(min = 1, max = 6) int sight,
      @ForAll @IntRange(max = 12) int life) {
    List<Scenario> both =
        Stream.of(0, shift)
            .map(
                by -> {
                  Scenario dish =
                      new Scenario(
                          seed,
                          "species=3",
                          "cells=12",
                          "sight=" + sight,
                          "pheromone-turns=" + life);
                  IntStream.range(0, 36)
                      .forEach(
                          cell -> dish.place(cell, by + cell % 6 * 1700, 2 * by + cell / 6 * 1700));
                  return dish.play(110, ERRATIC);
                })
            .toList();
    int count = both.get(0).cells.table.count();
    assertThat(count).isGreaterThan(36).isEqualTo(both.get(1).cells.table.count());
    assertThat(both.get(1).cells.diameter.snapshot(count))
        .isEqualTo(both.get(0).cells.diameter.snapshot(count));
    assertThat(both.get(1).cells.x.snapshot(count))
        .isEqualTo(
            IntStream.of(both.get(0).cells.x.snapshot(count))
                .map(x -> (x + shift) % 100_000)
                .toArray());
  }

  static Stream<Arguments> forgeries() {
    return Stream.<Map.Entry<String, Consumer<Scenario>>>of(
            Map.entry("short-steps", dish -> dish.place(0, 1001, 0)),
            Map.entry("slow-growth", dish -> dish.cells.diameter.add(0, 1)),
            Map.entry(
                "only-full-cells-split",
                dish -> {
                  dish.cells.diameter.set(0, 1_000_000);
                  dish.world.emit(SlatherSchema.SPLIT, 0, dish.cells.bear(0, 500, 0));
                }),
            Map.entry("same-cells", dish -> dish.cells.species.set(0, 1)),
            Map.entry("score-is-population", dish -> dish.world.scores().add(0, 1)),
            Map.entry("room-for-all", dish -> dish.place(0, 491, 0)),
            Map.entry(
                "room-for-all",
                dish ->
                    dish.world
                        .table(SlatherSchema.PHEROMONE)
                        .column(SlatherSchema.X)
                        .set(1, 99_600)))
        .map(entry -> Arguments.of(entry.getKey(), entry.getValue()));
  }

  @ParameterizedTest
  @MethodSource("forgeries")
  void aDoctoredStateMakesAnInvariantFire(String invariant, Consumer<Scenario> forgery) {
    Scenario dish = new Scenario(1).place(0, 0, 0).place(1, 1500, 0);
    dish.world.begin(1);
    dish.referee.check(false);
    dish.world.begin(2);
    dish.dish.tick();
    forgery.accept(dish);
    assertThat(dish.referee.check(false).invariant()).isEqualTo(invariant);
  }
}
