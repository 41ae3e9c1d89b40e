package terrarium.experiment;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.commons.math3.distribution.TDistribution;
import org.apache.commons.math3.stat.StatUtils;
import terrarium.game.InputException;

/** Searches settings within a budget of matches, and then tries the best on seeds that are new. */
public final class Tuning {
  /** Where the fresh seeds start, from the search's first. No search has this many matches. */
  public static final int FRESH_SEEDS = 1_000_000;

  private static final int MAX_DIMENSIONS = 64;
  private static final int FEWEST_FRESH_PAIRS = 10;
  private static final int FRESH_SHARE = 4;

  /** Plays some settings against the defaults. */
  public interface Trials {
    /** For each of these, its gain over the defaults on each of these seeds. */
    List<double[]> gainsOf(List<Map<String, String>> candidates, long firstSeed, int seeds)
        throws IOException, InterruptedException;

    /** The most matches that one seed takes with this many candidates. */
    int costOf(int candidates);
  }

  /** Settings that the search tried, and their mean gain. */
  public record Tried(Map<String, String> settings, double gain) {}

  /** The gain is from the fresh seeds alone. */
  public record Result(
      Map<String, String> best, GainEstimate gain, int freshSeeds, int matches, List<Tried> tried) {
    public boolean beatsDefaults() {
      return gain.low() > 0;
    }
  }

  private final List<SettingRange> ranges;
  private final int dimensions;

  public Tuning(List<SettingRange> ranges) {
    this.ranges = ranges;
    dimensions = ranges.stream().mapToInt(SettingRange::width).sum();
    if (dimensions > MAX_DIMENSIONS) {
      throw new InputException(
          "ranges and listed values together pass the limit of "
              + MAX_DIMENSIONS
              + "; tune fewer at a time");
    }
  }

  public Result run(Trials trials, long firstSeed, int budget)
      throws IOException, InterruptedException {
    Optimiser optimiser = new Optimiser(dimensions);
    int seedCost = trials.costOf(optimiser.generationSize());
    int least = seedCost + FEWEST_FRESH_PAIRS * trials.costOf(1);
    if (budget < least) {
      throw new InputException(
          "--matches must be at least "
              + least
              + " for these ranges, and ten times that is better");
    }
    int searchBudget = Math.min(budget - budget / FRESH_SHARE, budget - least + seedCost);
    // Past this many generations, noise is what is left, and more seeds for each help more.
    int seedsEach = Math.max(1, searchBudget / seedCost / (8 + 4 * dimensions));
    List<Tried> tried = new ArrayList<>();
    int matches = 0;
    for (long seed = firstSeed; matches + seedsEach * seedCost <= searchBudget; seed += seedsEach) {
      List<Map<String, String>> generation =
          optimiser.ask().stream().map(this::settingsAt).toList();
      if (generation.isEmpty()) {
        break;
      }
      List<Map<String, String>> distinct = generation.stream().distinct().toList();
      List<Double> gains =
          trials.gainsOf(distinct, seed, seedsEach).stream().map(StatUtils::mean).toList();
      optimiser.tell(
          generation.stream().map(settings -> gains.get(distinct.indexOf(settings))).toList());
      IntStream.range(0, distinct.size())
          .forEach(index -> tried.add(new Tried(distinct.get(index), gains.get(index))));
      matches += seedsEach * trials.costOf(distinct.size());
    }
    Map<String, String> best = settingsAt(optimiser.best());
    int fresh = (budget - matches) / trials.costOf(1);
    double[] gains = trials.gainsOf(List.of(best), firstSeed + FRESH_SEEDS, fresh).get(0);
    return new Result(best, estimateOf(gains), fresh, matches + fresh * trials.costOf(1), tried);
  }

  private Map<String, String> settingsAt(double[] point) {
    Map<String, String> settings = new LinkedHashMap<>();
    int from = 0;
    for (SettingRange range : ranges) {
      settings.put(
          range.key(), range.valueAt(Arrays.copyOfRange(point, from, from + range.width())));
      from += range.width();
    }
    return settings;
  }

  /** Student's t: the number of these seeds is fixed before any is played. */
  private static GainEstimate estimateOf(double[] gains) {
    double t = new TDistribution(gains.length - 1).inverseCumulativeProbability(0.975);
    return GainEstimate.around(
        StatUtils.mean(gains), t * Math.sqrt(StatUtils.variance(gains) / gains.length));
  }
}
