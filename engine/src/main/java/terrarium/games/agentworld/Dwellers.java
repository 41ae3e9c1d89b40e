package terrarium.games.agentworld;

import terrarium.world.Column;
import terrarium.world.Table;
import terrarium.world.World;

/** The recorded places of one kind of occupant. */
class Dwellers {
  final Table table;
  final Column x;
  final Column y;

  Dwellers(World world, String kind) {
    table = world.table(kind);
    x = table.column(AgentSchema.X);
    y = table.column(AgentSchema.Y);
  }
}
