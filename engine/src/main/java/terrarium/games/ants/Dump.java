package terrarium.games.ants;

import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;
import terrarium.game.Setup;
import terrarium.world.World;

/** The contest's own text format for a game, made from traced states. */
public final class Dump {
  private Dump() {}

  public static String heading(Setup setup) {
    return "random seed: " + setup.seed() + "\n";
  }

  public static String of(World world) {
    AntColumns ants = new AntColumns(world);
    CellColumns cells = new CellColumns(world);
    Map<Integer, Integer> antIn = new HashMap<>();
    IntStream.range(0, ants.table.idLimit())
        .filter(ants.table::has)
        .forEach(ant -> antIn.put(ants.y.get(ant) * cells.width() + ants.x.get(ant), ant));
    StringBuilder text = new StringBuilder("\nAfter round " + world.tick() + "...\n");
    for (int cell = 0; cell < cells.table.idLimit(); cell++) {
      describeCell(cells, cell, text);
      Integer ant = antIn.get(cell);
      if (ant != null) {
        text.append(Colour.values()[ants.colour.get(ant)])
            .append(" ant of id ")
            .append(ant)
            .append(", dir ")
            .append(ants.direction.get(ant))
            .append(", food ")
            .append(ants.carrying.get(ant))
            .append(", state ")
            .append(ants.table.column(AntsSchema.STATE).get(ant))
            .append(", resting ")
            .append(ants.table.column(AntsSchema.RESTING).get(ant));
      }
      text.append('\n');
    }
    return text.toString();
  }

  private static void describeCell(CellColumns cells, int cell, StringBuilder text) {
    text.append("cell (")
        .append(cells.x.get(cell))
        .append(", ")
        .append(cells.y.get(cell))
        .append("): ");
    if (cells.ground.get(cell) == AntsSchema.Ground.ROCK.ordinal()) {
      text.append("rock");
    }
    if (cells.food.isSet(cell)) {
      text.append(cells.food.get(cell)).append(" food; ");
    }
    if (cells.hillOf(cell) >= 0) {
      text.append(Colour.values()[cells.hillOf(cell)]).append(" hill; ");
    }
    for (Colour colour : Colour.values()) {
      int markers = cells.markers[colour.ordinal()].get(cell);
      if (markers != 0) {
        text.append(colour).append(" marks: ");
        BitSet.valueOf(new long[] {markers}).stream().forEach(text::append);
        text.append("; ");
      }
    }
  }
}
