package terrarium.games.agentworld;

import static java.util.stream.Collectors.toCollection;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import terrarium.game.Rng;

class EmptySquaresTest {
  @Property(tries = 50, seed = "1")
  void everyEmptySquareIsDrawnAndNoOther(
      @ForAll List<@IntRange(min = -9, max = 9) Integer> changes) {
    EmptySquares empty = new EmptySquares(10);
    Set<Integer> expected = IntStream.range(0, 10).boxed().collect(toCollection(HashSet::new));
    for (int change : changes) {
      if (change < 0) {
        empty.remove(-change);
        expected.remove(-change);
      } else {
        empty.add(change);
        expected.add(change);
      }
    }
    Rng random = new Rng(1);
    assertThat(Stream.generate(() -> empty.any(random)).limit(300)).hasSameElementsAs(expected);
  }
}
