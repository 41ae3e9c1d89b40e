package terrarium.samples.agentworld;

import terrarium.games.agentworld.AgentAction;

/** Where an agent stands, and the way that it faces. */
record Pose(Square square, int facing) {
  Square ahead() {
    return square.toward(facing, 1);
  }

  Square at(int ahead, int right) {
    return square.toward(facing, ahead).toward(facing + 1, right);
  }

  Pose forward(int squares) {
    return new Pose(square.toward(facing, squares), facing);
  }

  /** The pose after an action that nothing hinders. */
  Pose after(AgentAction action) {
    return switch (action) {
      case TURN_RIGHT -> turned(1);
      case TURN_AROUND -> turned(2);
      case TURN_LEFT -> turned(3);
      default -> forward(action.squares());
    };
  }

  private Pose turned(int quarters) {
    return new Pose(square, (facing + quarters) % Square.DIRECTIONS);
  }
}
