package terrarium.experiment;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntConsumer;

/** Tries settings in real matches, in which the old player is the new one at its defaults. */
public final class PlayedTrials implements Tuning.Trials {
  private final Pairing pairing;
  private final MatchStore store;
  private final Map<String, String> defaults;
  private final IntConsumer progress;
  private final NewFaults faults = new NewFaults();

  /** The progress is told of each batch's share of matches as they end. */
  public PlayedTrials(
      Pairing pairing, MatchStore store, Map<String, String> defaults, IntConsumer progress) {
    this.pairing = pairing;
    this.store = store;
    this.defaults = defaults;
    this.progress = progress;
  }

  @Override
  public List<double[]> gainsOf(List<Map<String, String>> candidates, long firstSeed, int seeds)
      throws IOException, InterruptedException {
    List<double[]> gains = candidates.stream().map(candidate -> new double[seeds]).toList();
    Deque<List<Pairing.Pending>> ahead = new ArrayDeque<>();
    int asked = 0;
    for (int seed = 0; seed < seeds; seed++) {
      for (; ahead.size() <= store.jobs() && asked < seeds; asked++) {
        ahead.add(request(candidates, firstSeed + asked));
      }
      List<Pairing.Pending> pairs = ahead.remove();
      for (int candidate = 0; candidate < pairs.size(); candidate++) {
        MatchPair pair = pairs.get(candidate).await();
        faults.add(pair);
        gains.get(candidate)[seed] = pair.gain();
      }
      progress.accept(costOf(candidates.size()));
    }
    return gains;
  }

  private List<Pairing.Pending> request(List<Map<String, String>> candidates, long seed) {
    return candidates.stream()
        .map(
            candidate -> {
              Map<String, String> settings = new HashMap<>(defaults);
              settings.putAll(candidate);
              return pairing.request(store, seed, defaults, settings);
            })
        .toList();
  }

  /** Unless they meet them, all candidates share one match of the defaults. */
  @Override
  public int costOf(int candidates) {
    return pairing.isDuel() ? 2 * candidates : candidates + 1;
  }

  /** The faults that some settings brought. */
  public List<NewFaults.Fault> newFaults() {
    return faults.all();
  }
}
