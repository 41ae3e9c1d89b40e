package terrarium.games.garden;

import static terrarium.games.garden.Variety.NUTRIENTS;

import java.util.stream.IntStream;

/**
 * The plants' stores and sizes, and what one turn does to them. Every operation's order is part of
 * the rules.
 */
final class Growth {
  private final boolean courseRules;
  private final int count;
  private final double[] radii;
  private final double[] partnerCounts;
  private final double[] offers;
  private final int[] fullSizes;
  final int[] sizes;
  int total;

  // Three to a plant.
  private final double[] coefficients;
  final double[] stores;

  /** Where in the stores each plant's own nutrient is. */
  private final int[] own;

  // One to a pair of partners. The last two are where each keeps what the other makes.
  private final int[] firsts;
  private final int[] seconds;
  private final int[] firstReceives;
  private final int[] secondReceives;
  private final double[] amounts;

  Growth(Plot plot, boolean courseRules) {
    this.courseRules = courseRules;
    count = plot.count();
    radii = new double[count];
    partnerCounts = new double[count];
    offers = new double[count];
    fullSizes = new int[count];
    sizes = new int[count];
    own = new int[count];
    coefficients = new double[NUTRIENTS * count];
    stores = new double[NUTRIENTS * count];
    IntStream.Builder found = IntStream.builder();
    for (int plant = 0; plant < count; plant++) {
      describe(plant, plot.varietyOf(plant));
      for (int other = plant + 1; other < count; other++) {
        if (plot.arePartners(plant, other)) {
          found.add(plant * count + other);
        }
      }
    }
    int[] pairs = found.build().toArray();
    firsts = new int[pairs.length];
    seconds = new int[pairs.length];
    firstReceives = new int[pairs.length];
    secondReceives = new int[pairs.length];
    amounts = new double[pairs.length];
    for (int pair = 0; pair < pairs.length; pair++) {
      link(pair, pairs[pair] / count, pairs[pair] % count);
    }
  }

  private void describe(int plant, Variety variety) {
    radii[plant] = variety.radius();
    fullSizes[plant] = variety.fullSize();
    own[plant] = NUTRIENTS * plant + variety.species().ordinal();
    for (int nutrient = 0; nutrient < NUTRIENTS; nutrient++) {
      coefficients[NUTRIENTS * plant + nutrient] = variety.coefficients().get(nutrient);
      stores[NUTRIENTS * plant + nutrient] = Garden.FIRST_STORE * variety.radius();
    }
  }

  private void link(int pair, int first, int second) {
    firsts[pair] = first;
    seconds[pair] = second;
    firstReceives[pair] = NUTRIENTS * first + own[second] % NUTRIENTS;
    secondReceives[pair] = NUTRIENTS * second + own[first] % NUTRIENTS;
    partnerCounts[first]++;
    partnerCounts[second]++;
  }

  int pairs() {
    return amounts.length;
  }

  void turn() {
    produce();
    fixOffers();
    exchange();
    grow();
  }

  private void produce() {
    for (int plant = 0, at = 0; plant < count; plant++, at += NUTRIENTS) {
      double r = stores[at] + coefficients[at];
      double g = stores[at + 1] + coefficients[at + 1];
      double b = stores[at + 2] + coefficients[at + 2];
      if (r >= 0 && g >= 0 && b >= 0) {
        stores[at] = capped(r, plant);
        stores[at + 1] = capped(g, plant);
        stores[at + 2] = capped(b, plant);
      }
    }
  }

  private void fixOffers() {
    for (int plant = 0; plant < count; plant++) {
      double quarter = stores[own[plant]] / 4;
      offers[plant] = (courseRules ? toHundredths(quarter) : quarter) / partnerCounts[plant];
    }
    for (int pair = 0; pair < amounts.length; pair++) {
      boolean trades =
          !courseRules
              || (stores[own[firsts[pair]]] > stores[firstReceives[pair]]
                  && stores[own[seconds[pair]]] > stores[secondReceives[pair]]);
      amounts[pair] = trades ? Math.min(offers[firsts[pair]], offers[seconds[pair]]) : 0;
    }
  }

  private void exchange() {
    for (int pair = 0; pair < amounts.length; pair++) {
      double amount = amounts[pair];
      stores[own[firsts[pair]]] -= amount;
      stores[own[seconds[pair]]] -= amount;
      stores[firstReceives[pair]] = capped(stores[firstReceives[pair]] + amount, firsts[pair]);
      stores[secondReceives[pair]] = capped(stores[secondReceives[pair]] + amount, seconds[pair]);
    }
  }

  private void grow() {
    for (int plant = 0, at = 0; plant < count; plant++, at += NUTRIENTS) {
      double radius = radii[plant];
      double needed = Garden.STORE_TO_GROW * radius;
      if (sizes[plant] < fullSizes[plant]
          && stores[at] >= needed
          && stores[at + 1] >= needed
          && stores[at + 2] >= needed) {
        stores[at] -= radius;
        stores[at + 1] -= radius;
        stores[at + 2] -= radius;
        sizes[plant] += (int) radius;
        total += (int) radius;
      }
    }
  }

  private double capped(double store, int plant) {
    double full = Garden.FULL_STORE * radii[plant];
    return store < full ? store : full;
  }

  /**
   * As BigDecimal would round it, half to even. The product can mislead only when it lands on a
   * half.
   */
  static double toHundredths(double value) {
    double scaled = value * 100;
    double nearest = Math.rint(scaled);
    if (Math.abs(scaled - nearest) == 0.5) {
      double lost = Math.fma(value, 100, -scaled);
      nearest = lost == 0 ? nearest : scaled + Math.copySign(0.5, lost);
    }
    return nearest / 100;
  }
}
