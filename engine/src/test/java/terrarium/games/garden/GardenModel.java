package terrarium.games.garden;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import terrarium.games.garden.Layout.Placement;

/** A garden as the rule book tells it. It uses none of the engine's code or numbers. */
final class GardenModel {
  static final String NURSERY =
      """
      name,species,radius,R,G,B,count
      red,RHODODENDRON,1,2,-0.5,-0.5,30
      gold,GERANIUM,1,-0.25,1.5,-0.7,30
      blue,BEGONIA,2,-0.1,-0.1,4,3
      giant,RHODODENDRON,3,5,-1,-0.3,1
      """;

  private record Row(int makes, int radius, List<Double> coefficients, int stock) {}

  private static final List<Row> ROWS =
      List.of(
          new Row(0, 1, List.of(2.0, -0.5, -0.5), 30),
          new Row(1, 1, List.of(-0.25, 1.5, -0.7), 30),
          new Row(2, 2, List.of(-0.1, -0.1, 4.0), 3),
          new Row(0, 3, List.of(5.0, -1.0, -0.3), 1));

  static final class Plant {
    final Placement place;
    final int radius;
    final double[] stores;
    int size;
    private final Row row;
    private final List<Plant> partners = new ArrayList<>();

    private Plant(Placement place) {
      this.place = place;
      row = ROWS.get(place.variety());
      radius = row.radius();
      stores = new double[] {5 * radius, 5 * radius, 5 * radius};
    }

    private double distanceTo(Plant other) {
      double dx = place.x() - other.place.x();
      double dy = place.y() - other.place.y();
      return Math.sqrt(dx * dx + dy * dy);
    }

    private void add(int nutrient, double amount) {
      stores[nutrient] = Math.min(10 * radius, stores[nutrient] + amount);
    }

    private void produce() {
      if (IntStream.range(0, 3).allMatch(n -> stores[n] + row.coefficients().get(n) >= 0)) {
        IntStream.range(0, 3).forEach(n -> add(n, row.coefficients().get(n)));
      }
    }

    private void grow() {
      if (size < 100 * radius * radius
          && Arrays.stream(stores).allMatch(store -> store >= 2 * radius)) {
        IntStream.range(0, 3).forEach(n -> add(n, -radius));
        size += radius;
      }
    }
  }

  private record Trade(Plant one, Plant other, double amount) {}

  final List<Plant> plants = new ArrayList<>();
  private final boolean courseRules;

  GardenModel(List<Placement> placements, boolean courseRules) {
    this.courseRules = courseRules;
    for (Placement place : placements) {
      if (place.variety() >= 0
          && place.variety() < ROWS.size()
          && place.x() >= 0
          && place.x() <= 16
          && place.y() >= 0
          && place.y() <= 10) {
        plantIfAllowed(new Plant(place));
      }
    }
  }

  private void plantIfAllowed(Plant plant) {
    if (plants.stream().filter(other -> other.row.equals(plant.row)).count() == plant.row.stock()
        || plants.stream()
            .anyMatch(other -> plant.distanceTo(other) < Math.max(plant.radius, other.radius))) {
      return;
    }
    for (Plant other : plants) {
      if (other.row.makes() != plant.row.makes()
          && plant.distanceTo(other) < plant.radius + other.radius) {
        other.partners.add(plant);
        plant.partners.add(other);
      }
    }
    plants.add(plant);
  }

  void turn() {
    plants.forEach(Plant::produce);
    for (Trade trade : trades()) {
      give(trade.one(), trade.other(), trade.amount());
      give(trade.other(), trade.one(), trade.amount());
    }
    plants.forEach(Plant::grow);
  }

  private List<Trade> trades() {
    List<Trade> trades = new ArrayList<>();
    for (Plant one : plants) {
      for (Plant other : one.partners) {
        if (plants.indexOf(one) < plants.indexOf(other)
            && isWilling(one, other)
            && isWilling(other, one)) {
          trades.add(new Trade(one, other, Math.min(offerOf(one), offerOf(other))));
        }
      }
    }
    return trades;
  }

  private boolean isWilling(Plant plant, Plant partner) {
    return !courseRules || plant.stores[plant.row.makes()] > plant.stores[partner.row.makes()];
  }

  private double offerOf(Plant plant) {
    double quarter = plant.stores[plant.row.makes()] / 4;
    return (courseRules
            ? new BigDecimal(quarter).setScale(2, RoundingMode.HALF_EVEN).doubleValue()
            : quarter)
        / plant.partners.size();
  }

  private static void give(Plant giver, Plant taker, double amount) {
    giver.add(giver.row.makes(), -amount);
    taker.add(giver.row.makes(), amount);
  }

  int totalSize() {
    return plants.stream().mapToInt(plant -> plant.size).sum();
  }

  boolean areAllHalfGrown() {
    return plants.stream().allMatch(plant -> plant.size >= 50 * plant.radius * plant.radius);
  }
}
