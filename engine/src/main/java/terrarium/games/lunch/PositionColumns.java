package terrarium.games.lunch;

import terrarium.world.Column;
import terrarium.world.Kind;
import terrarium.world.Table;
import terrarium.world.World;

/** The recorded positions of one kind of creature. */
class PositionColumns {
  final Table table;
  final Column x;
  final Column y;

  PositionColumns(World world, Kind kind) {
    table = world.table(kind);
    x = table.column(LunchSchema.X);
    y = table.column(LunchSchema.Y);
  }

  /** A player can make a view of its own, so the point may be outside the field. */
  void place(int id, Point point) {
    x.set(id, Geometry.inField(point.xMm()));
    y.set(id, Geometry.inField(point.yMm()));
  }

  final int idLimit() {
    return table.idLimit();
  }
}
