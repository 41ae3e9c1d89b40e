package terrarium.samples.agentworld;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import terrarium.games.agentworld.AgentView;
import terrarium.games.agentworld.AgentWorld;
import terrarium.games.agentworld.Experience;
import terrarium.games.agentworld.Percept;

/**
 * The predators worth fleeing. One that hunts follows a rule, so it can be tracked out of sight.
 */
final class KnownPredators {
  private static final int PREDATOR_SIGHT_ROWS = 4;
  private static final int MEMORY_TURNS = 8;

  /** Running from a weaker bite costs more than bearing it. */
  private static final int HARMLESS_DAMAGE = AgentWorld.STEP_COST / 2;

  /** For a type that has not bitten yet. */
  private static final int GUESSED_DAMAGE = 20;

  /** A predator, or one of several places where it may be. */
  record Predator(Square square, int damage, double chance, int lastSeen) {
    Predator at(Square other) {
      return new Predator(other, damage, chance, lastSeen);
    }
  }

  private final KnownMap map;
  private final Map<Integer, Integer> damages = new HashMap<>();

  /** Predators break ties clockwise from the grid's up, so their steps tell which way that is. */
  private final int[] votesForUp = new int[Square.DIRECTIONS];

  private int up;
  private List<Predator> all = List.of();

  KnownPredators(KnownMap map) {
    this.map = map;
  }

  List<Predator> all() {
    return all;
  }

  void update(AgentView view) {
    Square me = map.pose.square();
    List<Experience.Attacked> attacks = new ArrayList<>();
    for (Experience event : view.events()) {
      if (event instanceof Experience.Attacked attack) {
        damages.put(attack.type(), -attack.change());
        attacks.add(attack);
      }
    }
    all.forEach(predator -> vote(predator.square, me));
    List<Predator> now = new ArrayList<>();
    for (Predator predator : all) {
      Square square = step(predator.square, me, up);
      boolean disproved =
          map.sight.containsKey(square)
              || square.equals(me)
              || (predator.square.stepsTo(me) == 1 && attacks.isEmpty());
      if (!disproved && predator.lastSeen + MEMORY_TURNS > map.turn) {
        now.add(predator.at(square));
      }
    }
    map.sight.forEach(
        (square, percept) -> {
          if (percept instanceof Percept.Predator predator) {
            now.add(
                new Predator(
                    square, damages.getOrDefault(predator.type(), GUESSED_DAMAGE), 1, map.turn));
          }
        });
    attacks.forEach(attack -> locate(-attack.change(), now));
    now.removeIf(predator -> predator.damage <= HARMLESS_DAMAGE);
    all = now;
  }

  private void vote(Square predator, Square me) {
    for (int guess = 0; guess < Square.DIRECTIONS; guess++) {
      votesForUp[guess] +=
          map.sight.get(step(predator, me, guess)) instanceof Percept.Predator ? 1 : 0;
    }
    for (int guess = 0; guess < Square.DIRECTIONS; guess++) {
      up = votesForUp[guess] > votesForUp[up] ? guess : up;
    }
  }

  /**
   * A bite came from one of the predators thought to be in reach, or else from behind or beside.
   */
  private void locate(int damage, List<Predator> known) {
    Square me = map.pose.square();
    List<Predator> suspects =
        known.stream().filter(it -> it.damage == damage && it.square.stepsTo(me) == 1).toList();
    if (suspects.stream().anyMatch(it -> it.chance == 1)) {
      known.replaceAll(
          it -> suspects.contains(it) ? new Predator(it.square, damage, it.chance, map.turn) : it);
      return;
    }
    known.removeAll(suspects);
    List<Square> places =
        suspects.isEmpty()
            ? Stream.of(map.pose.at(-1, 0), map.pose.at(0, 1), map.pose.at(0, -1))
                .filter(this::mayEnter)
                .toList()
            : suspects.stream().map(Predator::square).distinct().toList();
    places.forEach(place -> known.add(new Predator(place, damage, 1.0 / places.size(), map.turn)));
  }

  /** The damage to expect for an agent that ends its action on this square. */
  static double damage(List<Predator> predators, Square agent) {
    double damage = 0;
    for (Predator it : predators) {
      damage += it.square.stepsTo(agent) <= 1 ? it.chance * it.damage : 0;
    }
    return damage;
  }

  /** Where the predators then go. */
  List<Predator> chase(List<Predator> predators, Square agent) {
    List<Predator> after = new ArrayList<>(predators.size());
    for (Predator it : predators) {
      after.add(it.at(step(it.square, agent, up)));
    }
    return after;
  }

  /** A predator steps along the longer axis toward its prey, and a plant in the way stops it. */
  private Square step(Square from, Square prey, int firstDirection) {
    int rows = from.rowsTo(prey);
    if (from.stepsTo(prey) > 1 && rows <= PREDATOR_SIGHT_ROWS) {
      for (int quarters = 0; quarters < Square.DIRECTIONS; quarters++) {
        int direction = firstDirection + quarters;
        if (from.rowsTo(prey, direction) == rows) {
          Square next = from.toward(direction, 1);
          return mayEnter(next) ? next : from;
        }
      }
    }
    return from;
  }

  private boolean mayEnter(Square square) {
    return map.isGround(square) || map.isUnseen(square);
  }
}
