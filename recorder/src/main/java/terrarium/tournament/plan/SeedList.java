package terrarium.tournament.plan;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.LongStream;
import terrarium.play.SecretSeeds;

/** The {@code seeds:} of a tournament file. */
final class SeedList {

  private static final int USUAL_SEEDS = 10;

  private final Set<Long> seeds = new LinkedHashSet<>();

  /** Refuses {@code seeds: 10}, by which ten seeds may be meant. */
  static void requireClear(YamlNode given) {
    if (!given.isList()) {
      SeedRange.doubtAbout(given.text())
          .ifPresent(
              doubt -> {
                throw given.error(doubt);
              });
    }
  }

  void read(YamlNode given) {
    for (YamlNode item : given.items()) {
      SeedRange range = SeedRange.parse(item.text()).orElse(null);
      if (range == null || range.count() > SeedRange.MAX_SEEDS - seeds.size()) {
        throw item.error(
            "seeds must be a rising range such as 1..10, or a list such as [3, 7], and at most "
                + SeedRange.MAX_SEEDS);
      }
      LongStream.rangeClosed(range.first(), range.last()).forEach(seeds::add);
    }
  }

  /**
   * If the file lists no seeds, takes long ones, since a player could try all the short ones: those
   * of the folder's earlier plan, or else random ones. Tells whether it drew them.
   */
  boolean keepSecret(Optional<Plan> earlier, Consumer<String> warnings) {
    if (!seeds.isEmpty()) {
      return false;
    }
    List<Long> before = earlier.filter(Plan::secretSeeds).map(Plan::seeds).orElse(List.of());
    if (!before.isEmpty() && before.stream().allMatch(SecretSeeds::isLong)) {
      seeds.addAll(before);
      return false;
    }
    if (!before.isEmpty()) {
      warnings.accept(
          "this folder's seeds are short enough to guess, so its matches are played again on long ones; to keep them, list them after 'seeds:'");
    }
    LongStream.generate(SecretSeeds::draw).limit(USUAL_SEEDS).forEach(seeds::add);
    return true;
  }

  List<Long> values() {
    return seeds.isEmpty()
        ? LongStream.rangeClosed(1, USUAL_SEEDS).boxed().toList()
        : List.copyOf(seeds);
  }
}
