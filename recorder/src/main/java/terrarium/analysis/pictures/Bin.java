package terrarium.analysis.pictures;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** A bar or a cell of a picture: its total over all matches, and the matches that gave it most. */
final class Bin {
  record Totals(long count, int matches, List<List<Number>> examples) {}

  private record Example(int match, Tally tally) {
    /** A list, because a map has thousands. */
    List<Number> asList() {
      return List.of(match, tally.count(), tally.tick(), tally.entity());
    }
  }

  private static final Comparator<Example> MOST_FIRST =
      Comparator.<Example>comparingLong(example -> -example.tally().count())
          .thenComparingInt(Example::match);

  private final int listed;
  private final List<Example> examples = new ArrayList<>();
  private long count;
  private int matches;

  Bin(int listed) {
    this.listed = listed;
  }

  /** Once for each match. */
  void add(int match, Tally tally) {
    count += tally.count();
    matches++;
    Example example = new Example(match, tally);
    if (examples.size() == listed && MOST_FIRST.compare(example, examples.get(listed - 1)) > 0) {
      return;
    }
    examples.add(-1 - Collections.binarySearch(examples, example, MOST_FIRST), example);
    if (examples.size() > listed) {
      examples.remove(listed);
    }
  }

  Totals totals() {
    return new Totals(count, matches, examples.stream().map(Example::asList).toList());
  }
}
