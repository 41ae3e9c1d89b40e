package terrarium.tournament.plan;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import terrarium.game.Lineup;
import terrarium.game.Rng;
import terrarium.game.Sha256;

/**
 * The matches that a tournament wants: every line-up of every setting, on every seed. It is what
 * {@code plan.json} holds, so its names, and how it makes ids, can never change.
 *
 * @param lineups lists of line-ups, of which each setting uses one; a line-up is indexes of players
 */
public record Plan(
    int version,
    String game,
    int rulesVersion,
    Lineup lineup,
    boolean cooperative,
    boolean higherIsBetter,
    List<Contestant> players,
    List<Setting> settings,
    List<List<List<Integer>>> lineups,
    List<Long> seeds) {
  public static final int VERSION = 1;
  private static final int ID_LENGTH = 20;

  /** A player, and a hash of all that it uses. */
  public record Contestant(String name, String fingerprint) {}

  /**
   * One point of the grid, with a hash of each input file, any time limits, and the index of its
   * list of line-ups.
   */
  public record Setting(Map<String, String> parameters, Map<String, String> inputs, int lineups) {}

  /** One match. Its setting, seed and players are indexes into the plan's lists. */
  public record PlannedMatch(String id, int setting, int seed, List<Integer> players) {}

  public long size() {
    return seeds.size()
        * settings.stream().mapToLong(setting -> lineups.get(setting.lineups()).size()).sum();
  }

  /**
   * A seed at a time, so that a tournament cut short is still balanced. They are made as they are
   * asked for.
   */
  public Stream<PlannedMatch> matches() {
    return matches(index -> true);
  }

  public Stream<PlannedMatch> matchesOf(int setting) {
    return setting >= settings.size()
        ? Stream.empty()
        : IntStream.range(0, seeds.size())
            .boxed()
            .flatMap(
                seed ->
                    lineups.get(settings.get(setting).lineups()).stream()
                        .map(members -> plannedMatch(setting, seed, members)));
  }

  public Stream<PlannedMatch> matches(java.util.function.LongPredicate wanted) {
    long[] ends =
        settings.stream().mapToLong(setting -> lineups.get(setting.lineups()).size()).toArray();
    Arrays.parallelPrefix(ends, Long::sum);
    long perSeed = ends[ends.length - 1];
    return LongStream.range(0, size())
        .filter(wanted)
        .mapToObj(
            index -> {
              int found = Arrays.binarySearch(ends, index % perSeed);
              int setting = found >= 0 ? found + 1 : -found - 1;
              List<List<Integer>> all = lineups.get(settings.get(setting).lineups());
              return plannedMatch(
                  setting,
                  (int) (index / perSeed),
                  all.get(all.size() - (int) (ends[setting] - index % perSeed)));
            });
  }

  private PlannedMatch plannedMatch(int setting, int seed, List<Integer> members) {
    List<Integer> seated =
        lineup == Lineup.ROUND_ROBIN ? members : permuted(members, seeds.get(seed));
    Map<String, String> inputs = new TreeMap<>(settings.get(setting).parameters());
    inputs.putAll(settings.get(setting).inputs());
    String key =
        game
            + " "
            + rulesVersion
            + " "
            + seeds.get(seed)
            + inputs.entrySet().stream()
                .map(input -> " " + input.getKey() + "=" + input.getValue())
                .collect(joining())
            + seated.stream()
                .map(players::get)
                .map(player -> " " + player.name() + ":" + player.fingerprint())
                .collect(joining());
    return new PlannedMatch(Sha256.of(key).substring(0, ID_LENGTH), setting, seed, seated);
  }

  /** Real players choose their roles by seat, so no one may always have the same. */
  private List<Integer> permuted(List<Integer> members, long seed) {
    int[] order =
        members.stream()
            .sorted(Comparator.comparing(player -> players.get(player).name()))
            .mapToInt(Integer::intValue)
            .toArray();
    String key =
        seed
            + IntStream.of(order)
                .mapToObj(player -> " " + players.get(player).name())
                .collect(joining());
    new Rng(HexFormat.fromHexDigitsToLong(Sha256.of(key), 0, Long.BYTES * 2))
        .shuffle(order, order.length);
    return IntStream.of(order).boxed().toList();
  }

  /** A setting's values of the parameters in which settings differ. */
  public Map<String, String> distinctionOf(int setting) {
    Map<String, String> values = new LinkedHashMap<>(settings.get(setting).parameters());
    values
        .entrySet()
        .removeIf(
            value ->
                settings.stream()
                    .allMatch(
                        other -> value.getValue().equals(other.parameters().get(value.getKey()))));
    return values;
  }
}
