package terrarium.samples;

import java.util.stream.Collectors;
import java.util.stream.IntStream;
import terrarium.game.Rng;

/** Varied, valid AgentWorld environments: barren to crowded, and safe to deadly. */
final class GeneratedEnvironment {
  private final Rng random;

  private GeneratedEnvironment(long seed) {
    random = new Rng(seed);
  }

  /** The text of an environment file. */
  static String of(long seed) {
    return new GeneratedEnvironment(seed).text();
  }

  private String text() {
    int width = between(10, 50);
    int height = between(10, 50);
    StringBuilder text = new StringBuilder();
    text.append("DEFINE SIZE-X: " + width + "\nDEFINE SIZE-Y: " + height + "\n");
    text.append("DEFINE DEFAULT-ENERGY: " + oneOf(200, 500, 2000, 5000, 10_000) + "\n");
    text.append("DEFINE SIMULATION-LENGTH: " + between(100, 1000) + "\n");
    for (int types = oneOf(0, 1, 1, 1, 2, 2, 2, 3, 3); types > 0; types--) {
      text.append("DEFINE VEGETATION FREQUENCY: " + oneOf(3, 10, 20, 50, 100, 150) / 1000.0);
      text.append(" INCUBATION: " + oneOf(0, 3, 10, 20, 30, 50, 100));
      text.append(" BLOOM: " + blooms() + "\n");
    }
    for (int types = between(0, 2); types > 0; types--) {
      text.append("DEFINE PREDATOR DAMAGE: " + oneOf(2, 10, 25, 60, 150));
      text.append(" LIFE-SPAN: " + between(5, 60));
      text.append(" NUM-INSTANCES: " + between(1, 1 + width * height / 120) + "\n");
    }
    return text.toString();
  }

  /** Constant, rising, falling, or in no order. */
  private String blooms() {
    int turns = between(1, 10);
    int peak = oneOf(10, 30, 80, 200, 500);
    int shape = between(0, 3);
    return IntStream.rangeClosed(1, turns)
        .map(
            turn ->
                switch (shape) {
                  case 0 -> peak;
                  case 1 -> peak * turn / turns;
                  case 2 -> peak / turn;
                  default -> between(0, peak);
                })
        .mapToObj(String::valueOf)
        .collect(Collectors.joining(" "));
  }

  private int between(int least, int most) {
    return random.nextInt(least, most + 1);
  }

  private int oneOf(int... values) {
    return values[random.nextInt(values.length)];
  }
}
