package terrarium.experiment;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import terrarium.game.InputException;
import terrarium.host.PlayerSpec;

/**
 * Plays pairs of matches until it is known whether the new player is better. Results count in order
 * of seed, so the answer does not depend on the number of cores.
 */
public final class Comparison {
  /** Of the old player's mean score. */
  private static final double USUAL_MARGIN_SHARE = 0.02;

  /** In a duel, winning 55% of the matches. */
  private static final double USUAL_MARGIN_POINTS = 0.2;

  private final Pairing pairing;
  private final @Nullable Double givenMargin;
  private final SequentialTest test = new SequentialTest();
  private final DoubleSummaryStatistics oldResults = new DoubleSummaryStatistics();
  private final NewFaults faults = new NewFaults();
  private final List<NewFaults.Fault> oldFaults = new ArrayList<>();
  private int pairsGained;
  private int pairsLost;
  private @Nullable MatchPair mostGained;
  private @Nullable MatchPair mostLost;

  public Comparison(Pairing pairing, @Nullable Double margin) {
    this.pairing = pairing;
    givenMargin = margin;
  }

  /** Tells of each pair that has been counted. */
  public void run(
      MatchStore store, List<PlayerSpec> players, long firstSeed, int maxMatches, Runnable progress)
      throws IOException, InterruptedException {
    Deque<Pairing.Pending> ahead = new ArrayDeque<>();
    int asked = 0;
    while (matches() + 2 <= maxMatches && verdict() == SequentialTest.Verdict.UNDECIDED) {
      for (; ahead.size() <= store.jobs() && asked < maxMatches / 2; asked++) {
        ahead.add(
            pairing.request(
                store,
                firstSeed + asked,
                players.get(Pairing.OLD).settings(),
                players.get(Pairing.NEW).settings()));
      }
      add(ahead.remove().await());
      progress.run();
    }
  }

  private void add(MatchPair pair) {
    if (pair.withOld().outcome() == null && pair.withNew().outcome() == null) {
      throw new InputException(
          "both matches of seed " + pair.seed() + " were lost: " + pair.withNew().loss());
    }
    test.add(pair.gain());
    oldResults.accept(pair.oldResult());
    faults.add(pair);
    NewFaults.ofTheOld(pair).ifPresent(oldFaults::add);
    pairsGained += pair.gain() > 0 ? 1 : 0;
    pairsLost += pair.gain() < 0 ? 1 : 0;
    if (pair.withOld().outcome() != null && pair.withNew().outcome() != null) {
      if (pair.gain() > mostGained().map(MatchPair::gain).orElse(0.0)) {
        mostGained = pair;
      }
      if (pair.gain() < mostLost().map(MatchPair::gain).orElse(0.0)) {
        mostLost = pair;
      }
    }
  }

  public int matches() {
    return 2 * (int) oldResults.getCount();
  }

  public double margin() {
    if (givenMargin != null) {
      return givenMargin;
    }
    return pairing.countsPoints() ? USUAL_MARGIN_POINTS : USUAL_MARGIN_SHARE * Math.abs(oldMean());
  }

  public double oldMean() {
    return oldResults.getAverage();
  }

  public SequentialTest.Verdict verdict() {
    return neverStarts() ? SequentialTest.Verdict.WORSE : test.verdict(margin());
  }

  /** A player that cannot start is worse even than one that scores nothing. */
  public boolean neverStarts() {
    return faults.failedStarts() == oldResults.getCount()
        && faults.failedStarts() >= SequentialTest.FEWEST_TO_DIFFER;
  }

  public GainEstimate gain() {
    return test.estimate();
  }

  public List<NewFaults.Fault> newFaults() {
    return faults.all();
  }

  /** One for each pair in which the old player had any. */
  public List<NewFaults.Fault> oldFaults() {
    return List.copyOf(oldFaults);
  }

  public int pairsGained() {
    return pairsGained;
  }

  public int pairsLost() {
    return pairsLost;
  }

  public Optional<MatchPair> mostGained() {
    return Optional.ofNullable(mostGained);
  }

  public Optional<MatchPair> mostLost() {
    return Optional.ofNullable(mostLost);
  }
}
