package terrarium.tournament.plan;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.math3.util.CombinatoricsUtils;
import terrarium.game.Rng;
import terrarium.game.Sha256;

/**
 * A sample of line-ups, drawn afresh for each seed, so that no player keeps its team-mates. A plan
 * of version 2 holds this and not the line-ups, so how it draws can never change.
 *
 * @param size the players in a line-up
 * @param count the line-ups of each seed, which is fewer than there are
 * @param with of those, only the ones with all these players are kept
 */
public record LineupSample(int size, int count, List<Integer> with) {
  private static final int TRIES_PER_PACK = 20;

  /** Throws {@link IllegalArgumentException} for a sample that could never be made. */
  public void checkFor(int players) {
    if (size < 1
        || size > players
        || count < 1
        || count > LineupRule.MAX_LINEUPS
        || count >= CombinatoricsUtils.binomialCoefficientDouble(players, size)) {
      throw new IllegalArgumentException(this + " cannot be drawn");
    }
  }

  /**
   * Different line-ups, in which all play about equally often. The order of the names has no effect
   * on who meets.
   */
  List<List<Integer>> lineups(List<String> names, long seed) {
    int[] byName =
        IntStream.range(0, names.size())
            .boxed()
            .sorted(Comparator.comparing(names::get))
            .mapToInt(Integer::intValue)
            .toArray();
    Rng random =
        new Rng(HexFormat.fromHexDigitsToLong(Sha256.of("line-ups " + seed), 0, 2 * Long.BYTES));
    return places(names.size(), random).stream()
        .map(places -> places.stream().map(place -> byName[place]).sorted().toList())
        .filter(lineup -> lineup.containsAll(with))
        .toList();
  }

  private Collection<List<Integer>> places(int players, Rng random) {
    double all = CombinatoricsUtils.binomialCoefficientDouble(players, size);
    if (2 * count <= all) {
      return drawn(players, count, random);
    }
    // The last few of nearly all are slow to find by chance, so it draws those to leave out.
    Set<List<Integer>> leftOut = drawn(players, (int) Math.round(all) - count, random);
    return LineupRule.subsets(players, size).stream()
        .filter(lineup -> !leftOut.contains(lineup))
        .toList();
  }

  /**
   * Takes each line-up from the top of a shuffled pack of players, and adds a pack when it runs
   * out.
   */
  private Set<List<Integer>> drawn(int players, int wanted, Rng random) {
    Set<List<Integer>> lineups = new LinkedHashSet<>();
    List<Integer> pack = new ArrayList<>();
    for (int repeats = 0; lineups.size() < wanted; ) {
      List<Integer> lineup = pack.stream().distinct().limit(size).sorted().toList();
      if (lineup.size() == size && lineups.add(lineup)) {
        lineup.forEach(pack::remove);
        repeats = 0;
      } else if (lineup.size() < size || ++repeats % TRIES_PER_PACK == 0) {
        pack.addAll(shuffled(IntStream.range(0, players), random));
      } else {
        pack = shuffled(pack.stream().mapToInt(Integer::intValue), random);
      }
    }
    return lineups;
  }

  private static List<Integer> shuffled(IntStream players, Rng random) {
    int[] pack = players.toArray();
    random.shuffle(pack, pack.length);
    return IntStream.of(pack).boxed().collect(Collectors.toCollection(ArrayList::new));
  }
}
