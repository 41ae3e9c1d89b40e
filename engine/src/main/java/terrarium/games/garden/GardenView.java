package terrarium.games.garden;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import terrarium.game.InputException;
import terrarium.game.Settings;
import terrarium.game.Setup;

/**
 * All that the gardener is told.
 *
 * @param goal the total size to reach, under {@link Metric#FASTEST}
 * @param plants the exact number of plants to use, if one is asked for
 */
public record GardenView(
    List<Variety> varieties,
    int turns,
    RuleSet rules,
    double cpuSeconds,
    Metric metric,
    @Nullable Integer goal,
    boolean threeVarieties,
    boolean allVarieties,
    @Nullable Integer plants) {
  private static final int FEW_VARIETIES = 3;

  /** The published rules, or what the course's simulator did. */
  public enum RuleSet {
    STANDARD,
    COURSE
  }

  public GardenView {
    varieties = List.copyOf(varieties);
  }

  static GardenView of(Setup setup) {
    Settings settings = setup.settings();
    RuleSet rules = RuleSet.valueOf(settings.word(Garden.RULES).toUpperCase(Locale.ROOT));
    Metric metric = Metric.of(settings);
    if (metric == Metric.FASTEST && !settings.has(Garden.GOAL)) {
      throw new InputException("--metric fastest needs a total size to reach; give --goal");
    }
    List<Variety> varieties =
        settings
            .file(Garden.NURSERY)
            .map(file -> Nursery.read(file, rules == RuleSet.COURSE ? Integer.valueOf(1) : null))
            .orElseGet(
                () ->
                    Nursery.random(settings.number(Garden.VARIETIES), setup.stream("nursery", 0)));
    return new GardenView(
        varieties,
        settings.number(Garden.TURNS),
        rules,
        Double.parseDouble(settings.word(Garden.CPU_SECONDS)),
        metric,
        settings.has(Garden.GOAL) ? Integer.valueOf(settings.number(Garden.GOAL)) : null,
        settings.isOn(Garden.THREE_VARIETIES),
        settings.isOn(Garden.ALL_VARIETIES),
        settings.has(Garden.PLANTS) ? Integer.valueOf(settings.number(Garden.PLANTS)) : null);
  }

  /** The score that a layout would get, by the game's own code; empty if it would get none. */
  public OptionalInt evaluate(Layout layout) {
    Season season = new Season(this, Plot.of(varieties, layout));
    do {
      season.turn();
    } while (!season.isOver());
    return season.score();
  }

  /** How many plants or varieties a plot is from being scored at all. */
  public int shortfall(Plot plot) {
    return (plot.count() == 0 ? 1 : 0)
        + surplusVarieties(plot)
        + unusedVarieties(plot)
        + wrongPlants(plot);
  }

  /** Why a plot is not scored, however it grows. */
  public Optional<String> objection(Plot plot) {
    if (shortfall(plot) == 0) {
      return Optional.empty();
    }
    return Optional.of(
        plot.count() == 0
            ? "the garden is empty"
            : wrongPlants(plot) > 0
                ? "it has " + plot.count() + " plants, and must have " + plants
                : "it uses "
                    + plot.varietiesUsed()
                    + " varieties, and must use "
                    + (surplusVarieties(plot) > 0
                        ? "at most " + FEW_VARIETIES
                        : "all " + varieties.size()));
  }

  private int surplusVarieties(Plot plot) {
    return threeVarieties ? Math.max(0, plot.varietiesUsed() - FEW_VARIETIES) : 0;
  }

  private int unusedVarieties(Plot plot) {
    return allVarieties ? varieties.size() - plot.varietiesUsed() : 0;
  }

  private int wrongPlants(Plot plot) {
    return plants == null ? 0 : Math.abs(plot.count() - plants);
  }
}
