package terrarium.samples.agentworld;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import terrarium.games.agentworld.AgentView;
import terrarium.games.agentworld.AgentWorld;
import terrarium.games.agentworld.Experience;
import terrarium.games.agentworld.Percept;

/** Where the agent is, by dead reckoning, and all that it has seen. */
final class KnownMap {
  Square here = new Square(0, 0);
  int facing;
  int turn;
  final Map<Square, KnownPlant> patches = new HashMap<>();

  /** Predators in sight, with their types. */
  final Map<Square, Integer> predators = new LinkedHashMap<>();

  private final Map<Square, Percept> ground = new HashMap<>();
  private final Set<Square> occupied = new HashSet<>();
  private final Map<Integer, PlantCycle> cycles = new HashMap<>();

  void update(AgentView view) {
    turn++;
    for (Experience event : view.events()) {
      if (event instanceof Experience.Moved moved) {
        here = here.toward(facing, moved.squares());
      } else if (event instanceof Experience.Ate) {
        requireNonNull(patches.get(here.toward(facing, 1))).restart(turn);
      }
    }
    ground.put(here, Percept.EMPTY);
    predators.clear();
    occupied.clear();
    for (int ahead = 1; ahead <= AgentWorld.SIGHT_ROWS; ahead++) {
      for (int right = -ahead; right <= ahead; right++) {
        see(here.toward(facing, ahead).toward(facing + 1, right), view.at(ahead, right));
      }
    }
  }

  private void see(Square square, Percept percept) {
    if (percept instanceof Percept.Vegetation plant) {
      patches
          .computeIfAbsent(
              square,
              unseen ->
                  new KnownPlant(cycles.computeIfAbsent(plant.type(), type -> new PlantCycle())))
          .see(turn, plant.bloom());
    } else if (percept instanceof Percept.Predator predator) {
      predators.put(square, predator.type());
    }
    boolean moves = percept instanceof Percept.Predator || percept instanceof Percept.Rival;
    if (moves) {
      occupied.add(square);
    }
    ground.put(square, moves ? Percept.EMPTY : percept);
  }

  boolean isUnseen(Square square) {
    return !ground.containsKey(square);
  }

  boolean isOpen(Square square) {
    return ground.get(square) instanceof Percept.Empty && !occupied.contains(square);
  }

  /** Whether another creature is in sight right beside a square. */
  boolean isContested(Square square) {
    return occupied.stream().anyMatch(other -> other.stepsTo(square) == 1);
  }
}
