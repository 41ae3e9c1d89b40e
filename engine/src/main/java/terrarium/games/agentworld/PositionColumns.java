package terrarium.games.agentworld;

import terrarium.world.Column;
import terrarium.world.Table;
import terrarium.world.World;

/** The recorded places of one kind of occupant. */
class PositionColumns {
  final Table table;
  final Column x;
  final Column y;

  PositionColumns(World world, String kind) {
    table = world.table(kind);
    x = table.column(AgentWorldSchema.X);
    y = table.column(AgentWorldSchema.Y);
  }
}
