package terrarium.games.slather;

import java.util.List;
import terrarium.game.Rng;

/**
 * What one cell knows. Lengths are in millimetres, and offsets are from its own centre.
 *
 * @param memory its byte, from 0 to 255
 * @param seed the start of a random stream for this decision alone
 * @param cells those whose rim is within sight of its own, in order of offset
 * @param pheromones those within sight of its rim, or under it, in order of offset
 */
public record SlatherView(
    int species,
    double diameter,
    int memory,
    double sight,
    int pheromoneTurns,
    int seed,
    List<Cell> cells,
    List<Pheromone> pheromones) {

  /** Another cell. */
  public record Cell(double dx, double dy, double diameter, int species) {}

  /** A point that cells of other species cannot pass over. */
  public record Pheromone(double dx, double dy, int species) {}

  /** A new generator at the start of this decision's stream. */
  public Rng random() {
    return new Rng(seed);
  }

  /** Whether it has reached 2 mm, and so can split. */
  public boolean canSplit() {
    return diameter >= Slather.FULL_NM / Slather.NM_PER_MM;
  }
}
