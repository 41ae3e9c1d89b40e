package terrarium.samples;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SlatherChampionTest {
  @Tag("slow")
  @ParameterizedTest
  @ValueSource(strings = {"random", "spreader"})
  void fromAMixedStartItSoonHasTwiceTheCellsOf(String rival) {
    int[] cells = Matches.scores("slather", "champion," + rival, 1001, "cells=100 max-turns=400");
    assertThat(cells[0]).isGreaterThan(2 * cells[1]);
  }
}
