package terrarium.games.garden;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import terrarium.games.garden.Layout.Placement;
import terrarium.player.ForPlayers;

/**
 * Plants that stand where they may. It is the game's own test of a placement, and gardeners can use
 * it.
 */
@ForPlayers
public final class Plot {
  /** Why a placement is skipped. */
  public enum Refusal {
    NO_SUCH_VARIETY,
    OUTSIDE_THE_GARDEN,
    OUT_OF_STOCK,
    TOO_CLOSE
  }

  private final Variety[] varieties;
  private final List<Placement> plants;
  private final int[] used;

  public Plot(List<Variety> varieties) {
    this(varieties.toArray(new Variety[0]), List.of(), new int[varieties.size()]);
  }

  private Plot(Variety[] varieties, List<Placement> plants, int[] used) {
    this.varieties = varieties;
    this.plants = new ArrayList<>(plants);
    this.used = used.clone();
  }

  /** As much of a layout as is allowed. */
  public static Plot of(List<Variety> varieties, Layout layout) {
    Plot plot = new Plot(varieties);
    layout.placements().forEach(plot::plant);
    return plot;
  }

  public Plot copy() {
    return new Plot(varieties, plants, used);
  }

  /** Plants it after the others, or says why not. */
  public @Nullable Refusal plant(Placement plant) {
    return plant(count(), plant);
  }

  /** Plants it at this point of the planting order, or says why not. */
  public @Nullable Refusal plant(int index, Placement plant) {
    if (plant.variety() < 0 || plant.variety() >= varieties.length) {
      return Refusal.NO_SUCH_VARIETY;
    }
    if (!(plant.x() >= 0
        && plant.x() <= Garden.WIDTH_M
        && plant.y() >= 0
        && plant.y() <= Garden.HEIGHT_M)) {
      return Refusal.OUTSIDE_THE_GARDEN;
    }
    if (!inStock(plant.variety())) {
      return Refusal.OUT_OF_STOCK;
    }
    if (firstInTheWayOf(plant) >= 0) {
      return Refusal.TOO_CLOSE;
    }
    plants.add(index, plant);
    used[plant.variety()]++;
    return null;
  }

  public Placement remove(int index) {
    used[plants.get(index).variety()]--;
    return plants.remove(index);
  }

  public boolean inStock(int variety) {
    Integer stock = varieties[variety].stock();
    return stock == null || used[variety] < stock;
  }

  /** The index of a plant that is too close to it, or -1. */
  public int firstInTheWayOf(Placement plant) {
    int radius = varieties[plant.variety()].radius();
    for (int other = 0; other < count(); other++) {
      if (isCloser(plant, get(other), Math.max(radius, varietyOf(other).radius()))) {
        return other;
      }
    }
    return -1;
  }

  public int count() {
    return plants.size();
  }

  public Placement get(int index) {
    return plants.get(index);
  }

  public Variety varietyOf(int index) {
    return varieties[get(index).variety()];
  }

  public int varietiesUsed() {
    int count = 0;
    for (int planted : used) {
      count += Integer.signum(planted);
    }
    return count;
  }

  /** Whether two plants are of different species, and their roots overlap. */
  public boolean arePartners(int one, int other) {
    return varietyOf(one).species() != varietyOf(other).species()
        && isCloser(get(one), get(other), varietyOf(one).radius() + varietyOf(other).radius());
  }

  public Layout layout() {
    return new Layout(plants);
  }

  /** Real layouts sit right on these limits, so the formula is part of the rules. */
  private static boolean isCloser(Placement one, Placement other, int metres) {
    double dx = one.x() - other.x();
    double dy = one.y() - other.y();
    double squared = dx * dx + dy * dy;
    // The course's square root rounds the double just below 1 up to 1, and its layouts have plants
    // there.
    return squared < (metres == 1 ? Math.nextDown(1.0) : metres * metres)
        && Math.sqrt(squared) < metres;
  }
}
