package terrarium.tournament.plan;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import terrarium.tournament.Tournaments;

class TournamentFileTest {
  @TempDir Path folder;

  @BeforeEach
  void writePlayers() throws IOException {
    Tournaments.writeBrains(folder, 3);
  }

  private Plan plan(String rest) {
    return Tournaments.read(folder, "game: ants\nplayers: '*.ant'\n" + rest).plan();
  }

  private static List<String> ids(Plan plan) {
    return plan.matches().map(Plan.PlannedMatch::id).toList();
  }

  @Test
  void aRoundRobinHasEachPairInBothOrdersForEverySettingAndSeed() {
    Plan plan = plan("params: {rounds: [5, 6]}\nseeds: [1..2, 9]");
    assertThat(plan.seeds()).containsExactly(1L, 2L, 9L);
    assertThat(ids(plan)).hasSize(6 * 2 * 3).doesNotHaveDuplicates();
    assertThat(plan.matchesOf(1).map(Plan.PlannedMatch::players).distinct()).hasSize(6);
  }

  @Test
  void moreSeedsKeepTheMatchesThatThereWere() {
    assertThat(ids(plan("seeds: 1..3"))).containsAll(ids(plan("seeds: [2]")));
  }

  @Test
  void anEditRenamesOnlyThatPlayersMatches() throws IOException {
    Set<String> kept = new HashSet<>(ids(plan("seeds: 1")));
    Files.writeString(folder.resolve("a.ant"), "Drop 0");
    kept.retainAll(ids(plan("seeds: 1")));
    assertThat(kept).hasSize(2);
  }

  @Test
  void everyMistakeIsReportedAtOnceWithItsLine() {
    assertThatThrownBy(() -> plan("params: {colour: red}\nseeds: 5..1\nlineups: knockout"))
        .hasMessageContainingAll(
            "t.yaml:3",
            "no parameter 'colour'",
            "t.yaml:4",
            "rising range",
            "t.yaml:5",
            "lineups must be");
  }

  @Test
  void aPlanPastTheLimitIsRefused() {
    String rounds = IntStream.rangeClosed(1, 17).mapToObj(Integer::toString).collect(joining(","));
    assertThatThrownBy(() -> plan("params: {rounds: [" + rounds + "]}\nseeds: 1..100000"))
        .hasMessageContaining("pass the limit");
  }
}
