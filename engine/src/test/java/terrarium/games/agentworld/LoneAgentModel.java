package terrarium.games.agentworld;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import terrarium.world.Table;
import terrarium.world.World;

/**
 * An agent with no rivals, and the plants around it, as the rule book tells it. It takes from the
 * match only how things began and where the predators go.
 */
final class LoneAgentModel {
  static final int SIDE = 5;
  static final int TURNS = 60;
  static final String ENVIRONMENT =
      """
      DEFINE SIZE-X: 5 DEFINE SIZE-Y: 5 DEFINE DEFAULT-ENERGY: 300 DEFINE SIMULATION-LENGTH: 60
      DEFINE VEGETATION FREQUENCY: 0.2 INCUBATION: 2 BLOOM: 41 7
      DEFINE PREDATOR DAMAGE: 13 LIFE-SPAN: 6 NUM-INSTANCES: 1
      """;
  private static final int[] WORTH_BY_AGE = {0, 0, 41, 7};
  private static final int[] COST_BY_SQUARES = {1, 10, 30, 60};

  record Square(int x, int y) {
    static Square of(Table table, int id) {
      return new Square(table.column("x").get(id), table.column("y").get(id));
    }

    /** A facing counts clockwise from up. */
    Square ahead(int facing, int squares) {
      return new Square(
          x + squares * List.of(0, 1, 0, -1).get(facing),
          y + squares * List.of(-1, 0, 1, 0).get(facing));
    }

    boolean isOnTheGrid() {
      return x >= 0 && x < SIDE && y >= 0 && y < SIDE;
    }
  }

  Square square;
  int energy = 300;
  private final World world;
  private final Map<Square, Integer> plantAges = new HashMap<>();
  private Square predator;
  private int facing;

  LoneAgentModel(World world) {
    this.world = world;
    square = Square.of(world.table("agent"), 0);
    facing = world.table("agent").column("facing").get(0);
    predator = Square.of(world.table("predator"), 0);
    Table plants = world.table("plant");
    for (int plant = 0; plant < plants.count(); plant++) {
      plantAges.put(Square.of(plants, plant), plants.column("age").get(plant));
    }
  }

  static int squaresAskedBy(AgentAction action) {
    String name = action.name();
    return name.startsWith("MOVE") ? name.charAt(name.length() - 1) - '0' : 0;
  }

  static int quartersTurnedBy(AgentAction action) {
    return Map.of("TURN_RIGHT", 1, "TURN_AROUND", 2, "TURN_LEFT", 3).getOrDefault(action.name(), 0);
  }

  /** Plays the turn that the match has just played. */
  void turn(AgentAction action) {
    act(action);
    if (Math.abs(predator.x() - square.x()) + Math.abs(predator.y() - square.y()) == 1) {
      energy -= 13;
    }
    predator = Square.of(world.table("predator"), 0);
    plantAges.replaceAll((plant, age) -> (age + 1) % WORTH_BY_AGE.length);
  }

  private void act(AgentAction action) {
    Square faced = square.ahead(facing, 1);
    if (quartersTurnedBy(action) > 0) {
      facing = (facing + quartersTurnedBy(action)) % 4;
      energy -= 2;
    } else if (action.name().startsWith("EAT") && plantAges.containsKey(faced)) {
      energy += WORTH_BY_AGE[plantAges.get(faced)] - 5;
      plantAges.put(faced, -1);
    } else {
      int entered = 0;
      for (; entered < squaresAskedBy(action) && isFree(square.ahead(facing, 1)); entered++) {
        square = square.ahead(facing, 1);
      }
      energy -= COST_BY_SQUARES[entered];
    }
  }

  private boolean isFree(Square next) {
    return next.isOnTheGrid() && !plantAges.containsKey(next) && !next.equals(predator);
  }
}
