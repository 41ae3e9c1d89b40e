package terrarium.samples.agentworld;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import terrarium.games.agentworld.AgentAction;
import terrarium.samples.agentworld.KnownPredators.Predator;

/**
 * Plays the next few turns against the predators' rule, to find the cheapest way out. That may be a
 * dash out of their sight, or one step that puts a plant in their way.
 */
final class Escape {
  private static final int WARNING_TURNS = 4;
  private static final int SEARCH_TURNS = 6;
  private static final int BEAM_WIDTH = 24;

  /** A position is judged by the damage that staying in it for this long would bring. */
  private static final int REST_TURNS = 5;

  private static final List<AgentAction> ACTIONS =
      Stream.concat(Stream.of(AgentAction.STAY, AgentAction.EAT_AGGRESSIVE), Route.MOTIONS.stream())
          .toList();

  private record Position(Pose pose, List<Predator> predators, List<KnownPlant> eaten) {}

  private record Line(AgentAction first, Position end, double gain, double promise) {}

  private final KnownMap map;
  private final KnownPredators predators;

  Escape(KnownMap map, KnownPredators predators) {
    this.map = map;
    this.predators = predators;
  }

  /** Whether these actions, and staying after them, would soon get the agent bitten. */
  boolean isNeeded(Collection<AgentAction> plan) {
    return damageFrom(map.pose, predators.all(), plan.iterator(), WARNING_TURNS) > 0;
  }

  AgentAction bestAction() {
    Position now = new Position(map.pose, predators.all(), List.of());
    List<Line> beam = List.of(new Line(AgentAction.STAY, now, 0, 0));
    for (int turns = 0; turns < SEARCH_TURNS; turns++) {
      Map<Position, Line> next = new LinkedHashMap<>();
      for (Line line : beam) {
        for (AgentAction action : ACTIONS) {
          if (Route.isClear(line.end.pose, action, square -> isFree(square, line.end))) {
            Line longer = extend(line, action, turns);
            next.merge(longer.end, longer, (a, b) -> b.gain > a.gain ? b : a);
          }
        }
      }
      beam =
          next.values().stream()
              .sorted(Comparator.comparingDouble(Line::promise).reversed())
              .limit(BEAM_WIDTH)
              .toList();
    }
    return beam.get(0).first;
  }

  private boolean isFree(Square square, Position position) {
    for (Predator predator : position.predators) {
      if (predator.chance() == 1 && predator.square().equals(square)) {
        return false;
      }
    }
    return map.isOpen(square) || map.isUnseen(square);
  }

  private Line extend(Line line, AgentAction action, int turns) {
    Pose pose = line.end.pose.after(action);
    List<KnownPlant> eaten = line.end.eaten;
    double gain =
        line.gain - Route.costOf(action) - KnownPredators.damage(line.end.predators, pose.square());
    KnownPlant plant = action == AgentAction.EAT_AGGRESSIVE ? map.plants.get(pose.ahead()) : null;
    if (plant != null && !eaten.contains(plant)) {
      gain += plant.bloomAt(map.turn + turns);
      eaten = new ArrayList<>(eaten);
      eaten.add(plant);
    }
    List<Predator> after = predators.chase(line.end.predators, pose.square());
    double toCome = damageFrom(pose, after, Collections.emptyIterator(), REST_TURNS);
    return new Line(
        turns == 0 ? action : line.first, new Position(pose, after, eaten), gain, gain - toCome);
  }

  private double damageFrom(
      Pose start, List<Predator> hunters, Iterator<AgentAction> plan, int turns) {
    double damage = 0;
    Pose pose = start;
    List<Predator> now = hunters;
    for (int turn = 0; turn < turns; turn++) {
      pose = plan.hasNext() ? pose.after(plan.next()) : pose;
      damage += KnownPredators.damage(now, pose.square());
      now = predators.chase(now, pose.square());
    }
    return damage;
  }
}
