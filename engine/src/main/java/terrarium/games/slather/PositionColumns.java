package terrarium.games.slather;

import terrarium.world.Column;
import terrarium.world.Kind;
import terrarium.world.Table;
import terrarium.world.World;

/** The recorded places and species of the cells, or of the pheromones. */
class PositionColumns {
  final Table table;
  final Column x;
  final Column y;
  final Column species;

  PositionColumns(World world, Kind kind) {
    table = world.table(kind);
    x = table.column(SlatherSchema.X);
    y = table.column(SlatherSchema.Y);
    species = table.column(SlatherSchema.SPECIES);
  }
}
