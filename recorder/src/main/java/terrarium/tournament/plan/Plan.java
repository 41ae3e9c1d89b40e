package terrarium.tournament.plan;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.LongPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import terrarium.game.Lineup;
import terrarium.game.Sha256;
import terrarium.player.SeatSettings;

/**
 * The matches that a tournament wants: every line-up of every setting, on every seed. It is what
 * {@code plan.json} holds, so its names can never change.
 *
 * @param lineups lists of line-ups, of which each setting uses one; a line-up is indexes of players
 * @param samples by the index of such a list, which is then empty, the sample that stands in for it
 * @param skipped what the file listed, and takes no part
 * @param secretSeeds whether its matches are played {@linkplain terrarium.game.Setup#withSecretSeed
 *     so}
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
    List<Long> seeds,
    @JsonProperty("deals") Map<Integer, LineupSample> samples,
    List<Skipped> skipped,
    @JsonInclude(JsonInclude.Include.NON_DEFAULT) @JsonSetter(nulls = Nulls.AS_EMPTY)
        boolean secretSeeds) {
  public static final int VERSION = 2;

  /** The JSON of version 1 lacks samples and skipped players. */
  public Plan {
    samples = new TreeMap<>(Objects.requireNonNullElse(samples, Map.of()));
    skipped = List.copyOf(Objects.requireNonNullElse(skipped, List.of()));
  }

  /**
   * A player.
   *
   * @param fingerprint what its matches are named after: its contents, or the hash that release 1
   *     gave the same files
   * @param contents a hash of its files; null if release 1 wrote the plan
   * @param settings the player's own, which its matches are named after too
   * @param group its name in the tournament file, if a list of settings made it several entrants
   */
  public record Contestant(
      String name,
      String fingerprint,
      @Nullable String contents,
      @JsonInclude(JsonInclude.Include.NON_EMPTY) Map<String, String> settings,
      @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable String group) {
    public Contestant {
      settings = SeatSettings.sorted(Objects.requireNonNullElse(settings, Map.of()));
    }

    public Contestant(String name, String fingerprint, @Nullable String contents) {
      this(name, fingerprint, contents, Map.of(), null);
    }

    Contestant entrantOf(String nameInFile, Map<String, String> given) {
      return new Contestant(
          name, fingerprint, contents, given, name.equals(nameInFile) ? null : nameInFile);
    }

    /** Whether this is its name, or its group's. */
    public boolean answersTo(String given) {
      return given.equals(name) || given.equals(group);
    }

    /**
     * Whether it is a stand-in of a shared plan, which tells neither its files nor its settings.
     */
    public boolean standsIn() {
      return fingerprint.equals(withheld().fingerprint);
    }

    /** A stand-in, whose matches have ids that no guess at the settings can be tested against. */
    private Contestant withheld() {
      String hash = Sha256.of("settings withheld from " + name);
      return new Contestant(name, hash, hash, Map.of(), group);
    }
  }

  /** A player that was left out, and why. */
  public record Skipped(String name, String reason) {}

  /**
   * One point of the grid, with a hash of each input file, any time limits, and the index of its
   * list of line-ups.
   */
  public record Setting(Map<String, String> parameters, Map<String, String> inputs, int lineups) {}

  /** One match. Its setting, seed and players are indexes into the plan's lists. */
  public record PlannedMatch(String id, int setting, int seed, List<Integer> players) {
    /** The player in each seat. A list that is shorter than the seats repeats. */
    public List<Integer> playersIn(int seats) {
      return seats == players.size()
          ? players
          : IntStream.range(0, seats).mapToObj(seat -> players.get(seat % players.size())).toList();
    }
  }

  /** The names of the entrants that have this name, or are of this group. */
  public List<String> entrantsOf(String name) {
    return players.stream().filter(player -> player.answersTo(name)).map(Contestant::name).toList();
  }

  /**
   * The same matches in the same order, in which only some players show their settings and their
   * files' hash.
   *
   * @param shownSkipped what takes the place of its list of skipped players
   */
  public Plan showingOnly(Predicate<Contestant> isShown, List<Skipped> shownSkipped) {
    List<Contestant> shown =
        players.stream().map(player -> isShown.test(player) ? player : player.withheld()).toList();
    return new Plan(
        version,
        game,
        rulesVersion,
        lineup,
        cooperative,
        higherIsBetter,
        shown,
        settings,
        lineups,
        seeds,
        samples,
        shownSkipped,
        secretSeeds);
  }

  public long size() {
    Map<Integer, Long> sizes = new HashMap<>();
    return settings.stream()
        .mapToLong(setting -> sizes.computeIfAbsent(setting.lineups(), this::sizeOf))
        .sum();
  }

  private long sizeOf(int list) {
    LineupSample sample = samples.get(list);
    if (sample == null || sample.with().isEmpty()) {
      return (long) seeds.size() * (sample == null ? lineups.get(list).size() : sample.count());
    }
    return IntStream.range(0, seeds.size()).mapToLong(seed -> lineupsOf(list, seed).size()).sum();
  }

  private List<List<Integer>> lineupsOf(int list, int seed) {
    LineupSample sample = samples.get(list);
    return sample == null
        ? lineups.get(list)
        : sample.lineups(players.stream().map(Contestant::name).toList(), seeds.get(seed));
  }

  /**
   * A seed at a time, so that a tournament cut short is still balanced. They are made as they are
   * asked for.
   */
  public Stream<PlannedMatch> matches() {
    return matches(index -> true);
  }

  public Stream<PlannedMatch> matchesOf(int setting) {
    List<byte[]> keys = MatchNaming.keysOf(players);
    return IntStream.range(0, seeds.size())
        .boxed()
        .flatMap(
            seed ->
                new MatchNaming(this, seed, keys)
                    .matchesOf(setting, lineupsOf(settings.get(setting).lineups(), seed)));
  }

  /** Those of {@link #matches()} whose place in it, from 0, is wanted. */
  public Stream<PlannedMatch> matches(LongPredicate wanted) {
    AtomicLong index = new AtomicLong();
    List<byte[]> keys = MatchNaming.keysOf(players);
    AtomicReference<MatchNaming> naming = new AtomicReference<>();
    return LongStream.range(0, (long) seeds.size() * settings.size())
        .boxed()
        .flatMap(
            cell -> {
              int seed = (int) (cell / settings.size());
              int setting = (int) (cell % settings.size());
              if (setting == 0) {
                naming.set(new MatchNaming(this, seed, keys));
              }
              List<List<Integer>> some =
                  lineupsOf(settings.get(setting).lineups(), seed).stream()
                      .filter(members -> wanted.test(index.getAndIncrement()))
                      .toList();
              return some.isEmpty()
                  ? Stream.empty()
                  : requireNonNull(naming.get()).matchesOf(setting, some);
            });
  }

  /** The name of the player in each seat of a match. */
  public List<String> seatNames(PlannedMatch planned, int seats) {
    return planned.playersIn(seats).stream().map(player -> players.get(player).name()).toList();
  }

  /** A setting's value of each parameter that any setting states. */
  public Map<String, String> parametersOf(int setting) {
    return filledIn(settings.get(setting), unstated());
  }

  /** The same for every setting. */
  public List<Map<String, String>> parametersBySetting() {
    Map<String, String> unstated = unstated();
    return settings.stream().map(setting -> filledIn(setting, unstated)).toList();
  }

  private static Map<String, String> filledIn(Setting setting, Map<String, String> unstated) {
    Map<String, String> values = new LinkedHashMap<>(setting.parameters());
    unstated.forEach(values::putIfAbsent);
    return values;
  }

  /** A parameter that its game added later is stored only where it is not at its default. */
  private Map<String, String> unstated() {
    Map<String, String> values = new LinkedHashMap<>();
    settings.forEach(
        setting ->
            setting
                .parameters()
                .forEach(
                    (name, value) ->
                        values.putIfAbsent(name, value.equals("true") ? "false" : "default")));
    return values;
  }

  /** A setting's values of the parameters in which settings differ. */
  public Map<String, String> distinctionOf(int setting) {
    Map<String, String> values = parametersOf(setting);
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
