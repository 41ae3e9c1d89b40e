package terrarium.games.agentworld;

import terrarium.game.Rng;
import terrarium.world.Column;
import terrarium.world.World;

/** The plants and their cycles. */
final class Plants extends PositionColumns {
  private static final int JUST_EATEN = -1;

  final Column type = table.column(AgentWorldSchema.TYPE);
  final Column bloom = table.column(AgentWorldSchema.BLOOM);
  private final Column age = table.column(AgentWorldSchema.AGE);
  private final Environment environment;

  Plants(World world, Environment environment) {
    super(world, AgentWorldSchema.PLANT);
    this.environment = environment;
  }

  void sow(Grid grid, Rng random) {
    for (int atY = 0; atY < environment.height(); atY++) {
      for (int atX = 0; atX < environment.width(); atX++) {
        for (int kind = environment.plants().size() - 1;
            kind >= 0 && grid.isEmpty(atX, atY);
            kind--) {
          if (random.nextDouble() < environment.plants().get(kind).frequency()) {
            plant(grid, atX, atY, kind, random.nextInt(environment.plants().get(kind).cycle()));
          }
        }
      }
    }
  }

  void plant(Grid grid, int atX, int atY, int kind, int phase) {
    int plant = table.count();
    grid.put(this, plant, atX, atY);
    type.set(plant, kind);
    table.column(AgentWorldSchema.NAME).set(plant, kind);
    age.set(plant, phase);
    bloom.set(plant, environment.plants().get(kind).bloomAt(phase));
  }

  void restart(int plant) {
    age.set(plant, JUST_EATEN);
  }

  void grow() {
    int[] ages = age.valuesToRewrite();
    for (int plant = 0; plant < table.count(); plant++) {
      Environment.PlantType kind = environment.plants().get(type.get(plant));
      ages[plant] = ages[plant] + 1 == kind.cycle() ? 0 : ages[plant] + 1;
      if (kind.bloomAt(ages[plant]) != bloom.get(plant)) {
        bloom.set(plant, kind.bloomAt(ages[plant]));
      }
    }
  }
}
