package terrarium.games.ants;

import terrarium.world.Column;
import terrarium.world.Table;
import terrarium.world.World;

/** The recorded state of the ants. */
final class AntColumns {
  final Table table;
  final Column x;
  final Column y;
  final Column colour;
  final Column direction;
  final Column carrying;

  AntColumns(World world) {
    table = world.table(AntsSchema.ANT);
    x = table.column(AntsSchema.X);
    y = table.column(AntsSchema.Y);
    colour = table.column(AntsSchema.COLOUR);
    direction = table.column(AntsSchema.DIRECTION);
    carrying = table.column(AntsSchema.CARRYING);
  }
}
