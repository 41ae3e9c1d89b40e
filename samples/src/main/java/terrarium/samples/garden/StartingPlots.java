package terrarium.samples.garden;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import terrarium.game.Rng;
import terrarium.games.garden.Garden;
import terrarium.games.garden.GardenView;
import terrarium.games.garden.Layout.Placement;
import terrarium.games.garden.Metric;
import terrarium.games.garden.Plot;
import terrarium.games.garden.Species;

/** Makes starting plots: three species by turns, on a lattice or packed from a corner. */
final class StartingPlots {
  private static final double ROW_PITCH = 0.866026;
  private static final double SLACK = 1.000001;
  private static final int SPOTS_TRIED = 60;

  private final GardenView view;
  private final Rng random;
  private final PlotEdits edits;
  private final List<int[]> bySpecies;

  StartingPlots(GardenView view, Rng random, PlotEdits edits) {
    this.view = view;
    this.random = random;
    this.edits = edits;
    bySpecies =
        Stream.of(Species.values())
            .map(
                species ->
                    IntStream.range(0, view.varieties().size())
                        .filter(variety -> view.varieties().get(variety).species() == species)
                        .toArray())
            .filter(varieties -> varieties.length > 0)
            .toList();
  }

  Plot next() {
    int[] trio = trio();
    boolean few = view.metric() == Metric.NO_PLANT_LEFT_BEHIND && view.plants() == null;
    int limit =
        Objects.requireNonNullElse(view.plants(), few ? random.nextInt(2, 13) : Integer.MAX_VALUE);
    Plot plot = new Plot(view.varieties());
    if (view.allVarieties()) {
      int[] all = IntStream.range(0, view.varieties().size()).toArray();
      random.shuffle(all, all.length);
      IntStream.of(all)
          .boxed()
          .sorted(Comparator.comparingInt(variety -> -edits.radiusOf(variety)))
          .forEach(variety -> pack(plot, variety));
    }
    if (!few && random.nextInt(3) > 0) {
      lattice(plot, trio, limit);
    } else {
      for (int turn = 0, misses = 0; misses < 2 * trio.length && plot.count() < limit; turn++) {
        misses = pack(plot, available(plot, trio, turn)) ? 0 : misses + 1;
      }
    }
    return plot;
  }

  /** One variety of each species; half the time, of one radius where that can be had. */
  private int[] trio() {
    int radius = random.nextInt(6) + 1;
    return bySpecies.stream()
        .mapToInt(
            all -> {
              int[] alike =
                  IntStream.of(all).filter(variety -> edits.radiusOf(variety) == radius).toArray();
              return any(alike.length > 0 ? alike : all);
            })
        .toArray();
  }

  /** On a triangular lattice, each plant has three of each other species round it. */
  private void lattice(Plot plot, int[] trio, int limit) {
    int largest = IntStream.of(trio).map(edits::radiusOf).max().orElseThrow();
    double spacing = SLACK * largest * (1 + Math.max(0, 1.5 * random.nextDouble() - 0.7));
    boolean upright = random.nextInt(2) == 0;
    for (int row = 0; row * spacing * ROW_PITCH <= Garden.WIDTH_M; row++) {
      for (int column = 0; column * spacing <= Garden.WIDTH_M && plot.count() < limit; column++) {
        double along = (column + row % 2 / 2.0) * spacing;
        double across = row * spacing * ROW_PITCH;
        plot.plant(
            new Placement(
                available(plot, trio, column + 2 * (row % 2)),
                upright ? across : along,
                upright ? along : across));
      }
    }
  }

  /** Plants it at the place nearest the corner, of some that just touch the plants so far. */
  private boolean pack(Plot plot, int variety) {
    List<Placement> spots = new ArrayList<>();
    for (int tried = 0; tried < SPOTS_TRIED; tried++) {
      spots.add(plot.count() == 0 ? new Placement(variety, 0, 0) : edits.snug(plot, variety));
    }
    spots.sort(Comparator.comparingDouble(spot -> spot.x() + spot.y()));
    return spots.stream().anyMatch(spot -> plot.plant(spot) == null);
  }

  /**
   * The trio's variety for a turn, which gives way to another of its species when it is sold out.
   */
  private int available(Plot plot, int[] trio, int turn) {
    int species = turn % trio.length;
    if (!plot.inStock(trio[species]) && !view.threeVarieties()) {
      int[] left = IntStream.of(bySpecies.get(species)).filter(plot::inStock).toArray();
      trio[species] = left.length > 0 ? any(left) : trio[species];
    }
    return trio[species];
  }

  private int any(int[] values) {
    return values[random.nextInt(values.length)];
  }
}
