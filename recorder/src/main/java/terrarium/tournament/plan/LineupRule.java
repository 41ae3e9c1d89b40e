package terrarium.tournament.plan;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.math3.util.CombinatoricsUtils;
import terrarium.game.Game;
import terrarium.game.InputException;
import terrarium.game.Lineup;
import terrarium.game.Rng;
import terrarium.game.Settings;

/**
 * How line-ups are made.
 *
 * @param size the players in a subset; 0 for as many as the game has seats
 * @param sample how many subsets are drawn at random; 0 for all
 */
record LineupRule(Lineup kind, int size, int sample) {
  static final int MAX_LINEUPS = 100_000;
  private static final String CHOICES =
      "subsets, round-robin, all-in, solo, self-play, {subsets: SIZE} or {sample: COUNT}";

  static LineupRule read(YamlNode given) {
    if (!given.isMap()) {
      return new LineupRule(
          Stream.of(Lineup.values())
              .filter(kind -> kind.name().replace('_', '-').equalsIgnoreCase(given.word()))
              .findFirst()
              .orElseThrow(() -> given.error("lineups must be " + CHOICES)),
          0,
          0);
    }
    Map<String, Integer> numbers = new HashMap<>();
    for (Map.Entry<YamlNode, YamlNode> member : given.members()) {
      if (!member.getKey().word().matches("subsets|sample")
          || !member.getValue().text().matches("[1-9]\\d{0,4}")) {
        throw member
            .getKey()
            .error("lineups must be " + CHOICES + ", with numbers from 1 to 99999");
      }
      numbers.put(member.getKey().word(), Integer.valueOf(member.getValue().text()));
    }
    return new LineupRule(
        Lineup.SUBSETS, numbers.getOrDefault("subsets", 0), numbers.getOrDefault("sample", 0));
  }

  /** How many players each match lists. A game with no number of seats of its own gets pairs. */
  int listed(Game<?, ?> game, Settings given, int players) {
    return switch (kind) {
      case SUBSETS, SELF_PLAY -> size > 0 ? size : game.seats(given.checkedFor(game), 2);
      case ROUND_ROBIN -> 2;
      case ALL_IN -> players;
      case SOLO -> 1;
    };
  }

  /** Whether only some of the subsets are played. */
  boolean samples(int players, int listed) {
    return sample > 0
        && listed <= players
        && sample < CombinatoricsUtils.binomialCoefficientDouble(players, listed);
  }

  /** The line-ups that every seed has. For a sample, that is only so in a plan of version 1. */
  List<List<Integer>> lineups(int players, int listed) {
    if (kind == Lineup.SOLO || kind == Lineup.SELF_PLAY) {
      return IntStream.range(0, players)
          .mapToObj(player -> Collections.nCopies(listed, player))
          .toList();
    }
    if (listed > players) {
      throw new InputException(
          "a line-up needs "
              + listed
              + " players, and there are "
              + players
              + "; add some, ask for fewer seats, or set 'lineups: self-play'");
    }
    if (samples(players, listed)) {
      return drawnOnce(players, listed);
    }
    if (CombinatoricsUtils.binomialCoefficientDouble(players, listed) > MAX_LINEUPS) {
      throw new InputException(
          "the line-ups pass the limit of " + MAX_LINEUPS + "; set 'lineups: {sample: 1000}'");
    }
    return subsets(players, listed).stream()
        .flatMap(
            subset ->
                kind == Lineup.ROUND_ROBIN
                    ? Stream.of(subset, List.of(subset.get(1), subset.get(0)))
                    : Stream.of(subset))
        .toList();
  }

  static List<List<Integer>> subsets(int players, int size) {
    List<List<Integer>> all = new ArrayList<>();
    CombinatoricsUtils.combinationsIterator(players, size)
        .forEachRemaining(subset -> all.add(IntStream.of(subset).boxed().toList()));
    return all;
  }

  private List<List<Integer>> drawnOnce(int players, int listed) {
    Rng random = new Rng(0);
    int[] pack = IntStream.range(0, players).toArray();
    Set<List<Integer>> chosen = new LinkedHashSet<>();
    while (chosen.size() < sample) {
      random.shuffle(pack, players);
      for (int first = 0; first + listed <= players && chosen.size() < sample; first += listed) {
        chosen.add(Arrays.stream(pack, first, first + listed).sorted().boxed().toList());
      }
    }
    return List.copyOf(chosen);
  }
}
