package terrarium.tournament.plan;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.LongStream;

/** The {@code seeds:} of a tournament file. */
final class SeedList {
  private static final int MAX_SEEDS = 100_000;
  private static final int USUAL_SEEDS = 10;

  private final Set<Long> seeds = new LinkedHashSet<>();

  void read(YamlNode given) {
    for (YamlNode item : given.items()) {
      SeedRange range = SeedRange.parse(item.text()).orElse(null);
      if (range == null || range.count() > MAX_SEEDS - seeds.size()) {
        throw item.error(
            "seeds must be a rising range such as 1..10, or a list such as [3, 7], and at most "
                + MAX_SEEDS);
      }
      LongStream.rangeClosed(range.first(), range.last()).forEach(seeds::add);
    }
  }

  List<Long> values() {
    return seeds.isEmpty()
        ? LongStream.rangeClosed(1, USUAL_SEEDS).boxed().toList()
        : List.copyOf(seeds);
  }
}
