package terrarium.analysis;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import terrarium.tournament.plan.Plan;

/**
 * How each player did in one tournament against an earlier one, on the settings and seeds of both.
 * If they share no seed, it is on all the seeds of each.
 */
public final class Changes {
  /**
   * A player of both.
   *
   * @param before its mean where both tournaments have a result for it; NaN, as is {@code now}, if
   *     nowhere
   * @param test of its mean now less its mean before
   */
  record Change(
      String name,
      double before,
      double now,
      PairDifference test,
      ChangeStatus code,
      ChangeStatus settings,
      ChangeStatus otherPlayers) {}

  /** A player's means, and a test that does not yet allow for there being many players. */
  private record Compared(double before, double now, PairDifference test) {}

  final Standings now;
  final Standings before;
  final Overlap overlap;

  /** The shared seeds with no match missing in either, by their place in the newer plan. */
  final BitSet finishedSeeds = new BitSet();

  /** In the order of the newer standings. */
  final List<Change> players = new ArrayList<>();

  private final List<String> namesNow;
  private final List<String> namesBefore;
  private final boolean[] manyLineupsNow;
  private final boolean[] manyLineupsBefore;
  private int tests;
  private boolean anyHasManyLineups;

  /** Both must be of one game. */
  public Changes(Standings now, Standings before) {
    this.now = now;
    this.before = before;
    namesNow = namesIn(now.plan());
    namesBefore = namesIn(before.plan());
    manyLineupsNow = now.pairTests().manyLineups();
    manyLineupsBefore = before.pairTests().manyLineups();
    overlap = obstacle().isPresent() ? Overlap.NONE : Overlap.of(now.plan(), before.plan());
    overlap
        .seeds()
        .forEach(
            (seed, old) ->
                finishedSeeds.set(
                    seed,
                    now.totals().finishedSeeds.get(seed)
                        && before.totals().finishedSeeds.get(old)));

    List<String> names =
        now.players().stream().map(PlayerStats::name).filter(namesBefore::contains).toList();
    List<Compared> results =
        names.stream().map(name -> overlap.isUnpaired() ? unpaired(name) : paired(name)).toList();
    List<PairDifference> judged =
        PairTests.judged(results.stream().map(Compared::test).toList(), tests);
    OtherPlayers others = new OtherPlayers(now.plan(), before.plan(), overlap);
    for (int i = 0; i < names.size(); i++) {
      String name = names.get(i);
      players.add(
          new Change(
              name,
              results.get(i).before(),
              results.get(i).now(),
              judged.get(i),
              compare(name, ChangeStatus::ofCode),
              compare(name, ChangeStatus::ofSettings),
              others.of(
                  name,
                  other ->
                      compare(other, ChangeStatus::ofCode)
                          .and(compare(other, ChangeStatus::ofSettings)))));
    }
  }

  /** Why no score of one can be set against the other's. */
  Optional<String> obstacle() {
    if (now.plan().rulesVersion() != before.plan().rulesVersion()) {
      return Optional.of(
          "The rules were version "
              + before.plan().rulesVersion()
              + " and are now version "
              + now.plan().rulesVersion());
    }
    return now.awardsPoints() == before.awardsPoints()
        ? Optional.empty()
        : Optional.of("One tournament is ranked by points, and the other by scores");
  }

  boolean hasFixedSample() {
    return now.balance().isFixedSample() || before.balance().isFixedSample();
  }

  /** The fewest seeds with which any change could be significant; 0 if none is tested. */
  int seedsNeeded() {
    return tests == 0 ? 0 : PairTests.seedsNeeded(tests, anyHasManyLineups || overlap.isUnpaired());
  }

  List<String> joined() {
    return namesNow.stream().filter(name -> !namesBefore.contains(name)).toList();
  }

  List<String> left() {
    return namesBefore.stream().filter(name -> !namesNow.contains(name)).toList();
  }

  private static List<String> namesIn(Plan plan) {
    return plan.players().stream().map(Plan.Contestant::name).toList();
  }

  private ChangeStatus compare(
      String name, BiFunction<Plan.Contestant, Plan.Contestant, ChangeStatus> part) {
    return part.apply(
        now.plan().players().get(namesNow.indexOf(name)),
        before.plan().players().get(namesBefore.indexOf(name)));
  }

  private Compared paired(String name) {
    int seeds = now.plan().seeds().size();
    SeedSample earlier = new SeedSample(seeds);
    SeedSample later = new SeedSample(seeds);
    SeedSample differences = new SeedSample(seeds);
    forEachSharedSetting(
        name,
        (newer, older) ->
            overlap
                .seeds()
                .forEach(
                    (seed, oldSeed) -> {
                      double difference = newer.meanOn(seed) - older.meanOn(oldSeed);
                      if (!Double.isNaN(difference)) {
                        earlier.add(seed, older.meanOn(oldSeed));
                        later.add(seed, newer.meanOn(seed));
                        differences.add(seed, difference);
                      }
                    }));
    return new Compared(earlier.mean(), later.mean(), test(name, differences));
  }

  /** Each tournament gives one value for each of its own seeds. */
  private Compared unpaired(String name) {
    SeedSample earlier = new SeedSample(before.plan().seeds().size());
    SeedSample later = new SeedSample(now.plan().seeds().size());
    forEachSharedSetting(
        name,
        (newer, older) -> {
          if (newer.count() > 0 && older.count() > 0) {
            earlier.addMeansOf(older);
            later.addMeansOf(newer);
          }
        });
    boolean tested = later.count() > 0 && !hasFixedSample();
    tests += tested ? 1 : 0;
    UnpairedDifference difference =
        tested
            ? new UnpairedDifference(
                later.on(now.totals().finishedSeeds), earlier.on(before.totals().finishedSeeds))
            : new UnpairedDifference(new Observations(), new Observations());
    Estimate estimate =
        now.awardsPoints()
            ? difference
                .estimate()
                .within(-PlayerStats.POINTS_FOR_A_WIN, PlayerStats.POINTS_FOR_A_WIN)
            : difference.estimate();
    return new Compared(
        earlier.mean(),
        later.mean(),
        new PairDifference(
            name,
            name,
            estimate.around(later.mean() - earlier.mean()),
            difference.pValue(),
            false));
  }

  /** Gives a player's results now, and then before. */
  private void forEachSharedSetting(String name, BiConsumer<SeedSample, SeedSample> results) {
    overlap
        .settings()
        .forEach(
            (setting, oldSetting) ->
                results.accept(
                    now.totals().bySetting.get(setting).get(namesNow.indexOf(name)).measure,
                    before
                        .totals()
                        .bySetting
                        .get(oldSetting)
                        .get(namesBefore.indexOf(name))
                        .measure));
  }

  /** As for two players of one tournament. */
  private PairDifference test(String name, SeedSample differences) {
    boolean tested = differences.count() > 0 && !hasFixedSample();
    boolean manyLineups =
        manyLineupsNow[namesNow.indexOf(name)] && manyLineupsBefore[namesBefore.indexOf(name)];
    tests += tested ? 1 : 0;
    anyHasManyLineups |= tested && manyLineups;
    Observations sample = tested ? differences.on(finishedSeeds) : new Observations();
    return new PairDifference(
        name,
        name,
        now.pairTests().estimate(sample).around(differences.mean()),
        PairTests.pValue(sample, manyLineups),
        false);
  }
}
