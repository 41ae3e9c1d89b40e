package terrarium.games.garden;

import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * A kind of plant that the nursery sells.
 *
 * @param radius of its roots: 1, 2 or 3 m
 * @param coefficients what a day adds to its stores of R, G and B
 * @param stock how many may be planted; null for any number
 */
public record Variety(
    String name, Species species, int radius, List<Double> coefficients, @Nullable Integer stock) {
  public static final int NUTRIENTS = 3;
  static final int MAX_RADIUS = 3;

  public Variety {
    coefficients = List.copyOf(coefficients);
    require(radius >= 1 && radius <= MAX_RADIUS, "its radius must be 1, 2 or 3, not " + radius);
    for (int nutrient = 0; nutrient < NUTRIENTS; nutrient++) {
      double coefficient = coefficients.get(nutrient);
      String which = "RGB".charAt(nutrient) + " is " + coefficient + ", and must be ";
      boolean makes = nutrient == species.ordinal();
      require(
          Math.abs(coefficient) <= 2 * radius,
          which + "from " + -2 * radius + " to " + 2 * radius + " at radius " + radius);
      require(
          makes ? coefficient > 0 : coefficient < 0,
          which
              + (makes ? "above" : "below")
              + " 0 in a "
              + species.name().toLowerCase(Locale.ROOT));
    }
    double net = (coefficients.get(0) + coefficients.get(1)) + coefficients.get(2);
    require(net > 0, "R + G + B is " + (float) net + ", and must be above 0");
    require(stock == null || stock >= 0, "its count must be 0 or more");
  }

  public int fullSize() {
    return 100 * radius * radius;
  }

  private static void require(boolean holds, String otherwise) {
    if (!holds) {
      throw new IllegalArgumentException(otherwise);
    }
  }
}
