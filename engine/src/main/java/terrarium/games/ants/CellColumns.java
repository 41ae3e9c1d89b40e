package terrarium.games.ants;

import terrarium.world.Column;
import terrarium.world.Table;
import terrarium.world.World;

/** The recorded state of the cells, whose ids count in reading order. */
final class CellColumns {
  final Table table;
  final Column x;
  final Column y;
  final Column ground;
  final Column food;
  final Column[] markers;

  CellColumns(World world) {
    table = world.table(AntsSchema.CELL);
    x = table.column(AntsSchema.X);
    y = table.column(AntsSchema.Y);
    ground = table.column(AntsSchema.GROUND);
    food = table.column(AntsSchema.FOOD);
    markers = AntsSchema.MARKERS.stream().map(table::column).toArray(Column[]::new);
  }

  int width() {
    return x.get(table.idLimit() - 1) + 1;
  }

  /** The seat whose hill a cell is part of; negative for any other cell. */
  int hillOf(int cell) {
    return ground.get(cell) - AntsSchema.Ground.RED_HILL.ordinal();
  }
}
