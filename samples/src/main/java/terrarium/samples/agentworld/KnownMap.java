package terrarium.samples.agentworld;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import terrarium.games.agentworld.AgentAction;
import terrarium.games.agentworld.AgentView;
import terrarium.games.agentworld.AgentWorld;
import terrarium.games.agentworld.Experience;
import terrarium.games.agentworld.Percept;

/** Where the agent is, by dead reckoning, and all that it has seen. */
final class KnownMap {
  /** A rival that is out of sight is taken to stay where it was for this long. */
  private static final int RIVAL_MEMORY_TURNS = 12;

  private static final Square START = new Square(0, 0);

  Pose pose = new Pose(START, 0);
  int turn;
  int energy;
  int firstEnergy;
  final Map<Square, KnownPlant> plants = new LinkedHashMap<>();

  /** What is in sight in this turn. */
  final Map<Square, Percept> sight = new LinkedHashMap<>();

  private final SquareSet seen = new SquareSet();
  private final SquareSet ground = new SquareSet();
  private final SquareSet planted = new SquareSet();
  private final SquareSet occupied = new SquareSet();
  private final Map<Square, Integer> rivalsSeenIn = new HashMap<>();
  private final Map<Integer, PlantCycle> cycles = new HashMap<>();

  /** How far from the start the barrier is in each direction. */
  private final int[] edges =
      IntStream.generate(() -> Integer.MAX_VALUE).limit(Square.DIRECTIONS).toArray();

  /** Returns whether there is news that could change a plan. */
  boolean update(AgentAction last, AgentView view) {
    turn++;
    energy = view.energy();
    firstEnergy = turn == 1 ? energy : firstEnergy;
    Pose intended = pose.after(last);
    pose = last.squares() == 0 ? intended : pose;
    view.events().forEach(event -> undergo(event, view));
    seen.add(pose.square());
    ground.add(pose.square());
    sight.clear();
    for (int ahead = 1; ahead <= AgentWorld.SIGHT_ROWS; ahead++) {
      for (int right = -ahead; right <= ahead; right++) {
        sight.put(pose.at(ahead, right), view.at(ahead, right));
      }
    }
    rivalsSeenIn.values().removeIf(then -> then < turn - RIVAL_MEMORY_TURNS);
    boolean news = !pose.equals(intended);
    for (Map.Entry<Square, Percept> entry : sight.entrySet()) {
      news |= see(entry.getKey(), entry.getValue());
    }
    findEdges();
    occupied.clear();
    rivalsSeenIn.keySet().forEach(occupied::add);
    sight.forEach(
        (square, percept) -> {
          if (percept instanceof Percept.Predator) {
            occupied.add(square);
          }
        });
    return news;
  }

  private void findEdges() {
    sight.forEach(
        (square, percept) -> {
          for (int direction = 0;
              percept instanceof Percept.Barrier && direction < Square.DIRECTIONS;
              direction++) {
            if (seen.contains(square.toward(direction, -1))) {
              edges[direction] = START.rowsTo(square, direction);
            }
          }
        });
  }

  private void undergo(Experience event, AgentView view) {
    if (event instanceof Experience.Moved moved) {
      pose = pose.forward(moved.squares());
    } else if (event instanceof Experience.Ate) {
      requireNonNull(plants.get(pose.ahead())).eaten(turn);
    } else if (event instanceof Experience.Fought
        && view.events().stream().mapToInt(KnownMap::gainOf).sum() <= AgentWorld.FIGHT_COST) {
      requireNonNull(plants.get(pose.ahead())).shun(turn);
    }
  }

  private static int gainOf(Experience event) {
    return event instanceof Experience.Ate meal ? meal.change() : 0;
  }

  private boolean see(Square square, Percept percept) {
    if (percept instanceof Percept.Barrier) {
      return false;
    }
    boolean isNew = seen.add(square);
    rivalsSeenIn.remove(square);
    if (percept instanceof Percept.Vegetation plant) {
      planted.add(square);
      PlantCycle cycle = cycles.computeIfAbsent(plant.type(), type -> new PlantCycle());
      KnownPlant known = plants.computeIfAbsent(square, unseen -> new KnownPlant(cycle));
      return known.see(turn, plant.bloom(), isFacedByRival(square)) || isNew;
    }
    if (percept instanceof Percept.Rival) {
      rivalsSeenIn.put(square, turn);
    }
    ground.add(square);
    return false;
  }

  private boolean isFacedByRival(Square square) {
    for (int direction = 0; direction < Square.DIRECTIONS; direction++) {
      Square beside = square.toward(direction, 1);
      if (sight.get(beside) instanceof Percept.Rival rival
          && beside.toward(pose.facing() + rival.facing().ordinal(), 1).equals(square)) {
        return true;
      }
    }
    return false;
  }

  @Nullable KnownPlant plantAhead(Pose from) {
    return planted.contains(from.ahead()) ? plants.get(from.ahead()) : null;
  }

  int squaresSeen() {
    return seen.size();
  }

  /** Whether it has not been seen, and is beyond no edge that has. */
  boolean isUnseen(Square square) {
    for (int direction = 0; direction < Square.DIRECTIONS; direction++) {
      if (START.rowsTo(square, direction) >= edges[direction]) {
        return false;
      }
    }
    return !seen.contains(square);
  }

  /** Whether it is known to be on the grid, with no plant. */
  boolean isGround(Square square) {
    return ground.contains(square);
  }

  /** Whether it is ground with nobody on it. */
  boolean isOpen(Square square) {
    return isGround(square) && !occupied.contains(square);
  }

  /** How many squares would be seen for the first time from a pose. */
  int unseenFrom(Pose from) {
    int unseen = 0;
    for (int ahead = 1; ahead <= AgentWorld.SIGHT_ROWS; ahead++) {
      for (int right = -ahead; right <= ahead; right++) {
        unseen += isUnseen(from.at(ahead, right)) ? 1 : 0;
      }
    }
    return unseen;
  }
}
