package terrarium.samples.garden;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import terrarium.game.Rng;
import terrarium.games.garden.Garden;
import terrarium.games.garden.Layout.Placement;
import terrarium.games.garden.Plot;
import terrarium.games.garden.Variety;

/** The small random changes by which a plot is searched. */
final class PlotEdits {
  private static final double SLACK = 1.000001;
  private static final int INSERTION_TRIES = 12;

  private final List<Variety> varieties;
  private final Rng random;

  PlotEdits(List<Variety> varieties, Rng random) {
    this.varieties = varieties;
    this.random = random;
  }

  static Placement anywhere(int variety, Rng random) {
    return new Placement(
        variety, random.nextDouble() * Garden.WIDTH_M, random.nextDouble() * Garden.HEIGHT_M);
  }

  int radiusOf(int variety) {
    return varieties.get(variety).radius();
  }

  /** Changes the plot. After false, it is half changed and must be thrown away. */
  boolean change(Plot plot) {
    if (plot.count() == 0) {
      return plot.plant(anywhere(variety(plot), random)) == null;
    }
    int plant = random.nextInt(plot.count());
    Placement old = plot.get(plant);
    return switch (random.nextInt(10)) {
      case 0 -> plot.remove(plant) != null;
      case 1, 2 -> insert(plot, variety(plot));
      case 3 -> insert(plot, plot.remove(plant).variety());
      case 4 -> force(plot, new Placement(variety(plot), old.x(), old.y()));
      case 5 -> force(plot, snug(plot, variety(plot)));
      case 6 -> swap(plot, plant, random.nextInt(plot.count()));
      case 7 -> replace(plot, plant, new Placement(variety(plot), old.x(), old.y()));
      default -> replace(plot, plant, nudged(old, 1.5 * random.nextDouble()));
    };
  }

  /**
   * Moves a plant a little if that changes no partnership, and so nothing of how the plot grows.
   */
  void jiggle(Plot plot) {
    int plant = random.nextInt(plot.count());
    Placement old = plot.get(plant);
    BitSet partners = partnersOf(plot, plant);
    plot.remove(plant);
    if (plot.plant(plant, nudged(old, 0.3 * random.nextDouble())) != null) {
      plot.plant(plant, old);
    } else if (!partnersOf(plot, plant).equals(partners)) {
      replace(plot, plant, old);
    }
  }

  /** A place at the least allowed distance from a random plant. */
  Placement snug(Plot plot, int variety) {
    Placement anchor = plot.get(random.nextInt(plot.count()));
    return nudged(
        new Placement(variety, anchor.x(), anchor.y()),
        SLACK * Math.max(radiusOf(variety), radiusOf(anchor.variety())));
  }

  private static BitSet partnersOf(Plot plot, int plant) {
    BitSet partners = new BitSet();
    for (int other = 0; other < plot.count(); other++) {
      partners.set(other, plot.arePartners(plant, other));
    }
    return partners;
  }

  /** Half the time, one that is doing well enough to be there already. */
  private int variety(Plot plot) {
    return plot.count() > 0 && random.nextInt(2) == 0
        ? plot.get(random.nextInt(plot.count())).variety()
        : random.nextInt(varieties.size());
  }

  private boolean insert(Plot plot, int variety) {
    for (int tried = 0; tried < INSERTION_TRIES; tried++) {
      if (plot.plant(
              plot.count() == 0 || tried % 3 == 0 ? anywhere(variety, random) : snug(plot, variety))
          == null) {
        return true;
      }
    }
    return false;
  }

  /** Pulls up whatever is in the way, and plants it again elsewhere if there is room. */
  private boolean force(Plot plot, Placement wanted) {
    List<Placement> pulled = new ArrayList<>();
    for (int other = plot.firstInTheWayOf(wanted);
        other >= 0;
        other = plot.firstInTheWayOf(wanted)) {
      pulled.add(plot.remove(other));
    }
    if (pulled.size() > 3 || plot.plant(wanted) != null) {
      return false;
    }
    for (Placement plant : pulled) {
      int tries = INSERTION_TRIES;
      while (tries > 0
          && plot.plant(nudged(plant, radiusOf(wanted.variety()) * random.nextDouble())) != null) {
        tries--;
      }
    }
    return true;
  }

  private static boolean swap(Plot plot, int one, int other) {
    Placement first = plot.get(Math.min(one, other));
    Placement second = plot.remove(Math.max(one, other));
    return first.variety() != second.variety()
        && replace(
            plot, Math.min(one, other), new Placement(second.variety(), first.x(), first.y()))
        && plot.plant(Math.max(one, other), new Placement(first.variety(), second.x(), second.y()))
            == null;
  }

  private static boolean replace(Plot plot, int plant, Placement wanted) {
    return !plot.remove(plant).equals(wanted) && plot.plant(plant, wanted) == null;
  }

  private Placement nudged(Placement plant, double metres) {
    double dx = random.nextDouble() - 0.5;
    double dy = random.nextDouble() - 0.5;
    double scale = metres / Math.sqrt(dx * dx + dy * dy);
    return new Placement(
        plant.variety(),
        Math.max(0, Math.min(Garden.WIDTH_M, plant.x() + dx * scale)),
        Math.max(0, Math.min(Garden.HEIGHT_M, plant.y() + dy * scale)));
  }
}
