package terrarium.games.ants;

import java.util.List;
import terrarium.game.Breach;
import terrarium.game.Invariant;
import terrarium.world.Column;
import terrarium.world.Schema;
import terrarium.world.World;

/** What is always true of the ground, the food and the markers. */
final class CellInvariants {
  private final World world;
  private final AntColumns ants;
  private final CellColumns cells;
  private final Column[] fixed;

  CellInvariants(World world) {
    this.world = world;
    ants = new AntColumns(world);
    cells = new CellColumns(world);
    fixed = new Column[] {cells.table.presence(), cells.x, cells.y, cells.ground};
  }

  List<Invariant> all() {
    return List.of(
        Invariant.ofStep("fixed-ground", "Rock and hills never change", this::fixedGround),
        Invariant.ofStep(
            "food-is-conserved",
            "Food is conserved, plus three for each death",
            this::foodIsConserved),
        Invariant.ofStep(
            "own-markers", "A colour's markers change only under its own ants", this::ownMarkers),
        Invariant.ofStep(
            "score-follows-food",
            "A score changes as the food on its hill does",
            this::scoreFollowsFood),
        Invariant.ofCensus("score-is-food", "A score is the food on its hill", this::scoreIsFood));
  }

  private void fixedGround() {
    for (Column column : fixed) {
      if (column.nextChanged(0) >= 0) {
        throw new Breach(cells.table, column.nextChanged(0), AntsSchema.GROUND, "changed");
      }
    }
  }

  private void foodIsConserved() {
    int made =
        change(cells.food)
            + change(ants.carrying)
            + Ants.FOOD_PER_DEATH * change(ants.table.presence());
    if (made != 0) {
      throw new Breach("the food", "changed by " + made + " with no cause");
    }
  }

  private static int change(Column column) {
    int change = 0;
    for (int id = column.nextChanged(0); id >= 0; id = column.nextChanged(id + 1)) {
      change += column.get(id) - column.before(id);
    }
    return change;
  }

  private void ownMarkers() {
    for (int colour = 0; colour < cells.markers.length; colour++) {
      Column markers = cells.markers[colour];
      for (int cell = markers.nextChanged(0); cell >= 0; cell = markers.nextChanged(cell + 1)) {
        if (!stoodOn(cell, colour)) {
          throw new Breach(
              cells.table,
              cell,
              AntsSchema.MARKERS.get(colour),
              "changed with no ant of that colour there");
        }
      }
    }
  }

  private boolean stoodOn(int cell, int colour) {
    int x = cells.x.get(cell);
    int[] xs = ants.x.valuesBefore();
    for (int ant = 0; ant < xs.length; ant++) {
      if (xs[ant] == x && ants.y.before(ant) == cells.y.get(cell) && ants.table.had(ant)) {
        return ants.colour.before(ant) == colour;
      }
    }
    return false;
  }

  private void scoreFollowsFood() {
    for (int seat = 0; seat < cells.markers.length; seat++) {
      int food = world.scores().before(seat);
      for (int cell = cells.food.nextChanged(0);
          cell >= 0;
          cell = cells.food.nextChanged(cell + 1)) {
        food += cells.hillOf(cell) == seat ? cells.food.get(cell) - cells.food.before(cell) : 0;
      }
      requireScore(seat, food);
    }
  }

  private void scoreIsFood() {
    for (int seat = 0; seat < cells.markers.length; seat++) {
      int food = 0;
      for (int cell = 0; cell < cells.table.idLimit(); cell++) {
        food += cells.hillOf(cell) == seat ? cells.food.get(cell) : 0;
      }
      requireScore(seat, food);
    }
  }

  private void requireScore(int seat, int food) {
    if (world.scores().get(seat) != food) {
      throw new Breach(
          world.seats(),
          seat,
          Schema.SCORE,
          "is " + world.scores().get(seat) + ", but its hill holds " + food);
    }
  }
}
