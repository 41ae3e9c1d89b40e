package terrarium.samples;

import java.util.Arrays;
import terrarium.match.Match;
import terrarium.world.Column;
import terrarium.world.Table;

/**
 * What {@code raider}, which picks up food only on its foe's hill, took from a colony.
 *
 * @param brought pieces that the colony's ants left on their hill, less those they picked up again
 * @param lost those of them that were carried off; a piece from a cell that also holds a body
 *     counts
 * @param taken every piece that was carried off, bodies included
 * @param score the colony's, at the end
 */
public record AntsRaid(int brought, int lost, int taken, int score) {
  public static final AntsRaid NONE = new AntsRaid(0, 0, 0, 0);

  /** A choice of the field {@code ground}; black's hill is the next. */
  private static final int RED_HILL = 2;

  /** Plays a match to its end. The colony is in the given seat, and the raider in the other. */
  public static AntsRaid on(Match match, int seat) {
    Table ants = match.world().table("ant");
    Table cells = match.world().table("cell");
    Column carrying = ants.column("carrying");
    int width = cells.column("x").get(cells.idLimit() - 1) + 1;
    int hill = RED_HILL + seat;
    int[] stored = new int[cells.idLimit()];
    int lost = 0;
    int taken = 0;
    while (!match.isOver()) {
      match.advance();
      for (int ant = carrying.nextChanged(0); ant >= 0; ant = carrying.nextChanged(ant + 1)) {
        int cell = ants.column("y").get(ant) * width + ants.column("x").get(ant);
        if (!ants.has(ant) || cells.column("ground").get(cell) != hill) {
          continue;
        }
        boolean own = ants.column("colour").get(ant) == seat;
        if (own) {
          stored[cell] = Math.max(0, stored[cell] + (carrying.isSet(ant) ? -1 : 1));
        } else if (carrying.isSet(ant)) {
          taken++;
          if (stored[cell] > 0) {
            stored[cell]--;
            lost++;
          }
        }
      }
    }
    return new AntsRaid(
        Arrays.stream(stored).sum() + lost, lost, taken, match.world().scores().get(seat));
  }

  public AntsRaid plus(AntsRaid other) {
    return new AntsRaid(
        brought + other.brought, lost + other.lost, taken + other.taken, score + other.score);
  }

  /** The share of the food brought home that stayed there. */
  public double kept() {
    return 1 - (double) lost / brought;
  }

  /** The same share of all the food that lay on the hill, bodies included. */
  public double keptWithBodies() {
    return (double) score / (score + taken);
  }
}
