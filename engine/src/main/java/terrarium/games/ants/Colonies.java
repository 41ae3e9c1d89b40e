package terrarium.games.ants;

import java.util.stream.IntStream;
import terrarium.world.World;

/** The ants of both colours on the grid: how they move, carry, mark and die. */
final class Colonies {
  final AntColumns ants;
  final RestSchedule schedule;

  /** Each ant's place in the grid. */
  final int[] places;

  private final World world;
  private final Grid grid;
  private final int[] antAt;

  Colonies(World world, Grid grid) {
    this.world = world;
    this.grid = grid;
    ants = new AntColumns(world);
    CellColumns cells = new CellColumns(world);
    int[] homes =
        IntStream.range(0, cells.table.idLimit()).filter(cell -> cells.hillOf(cell) >= 0).toArray();
    places = new int[homes.length];
    antAt = new int[grid.senses.length];
    schedule = new RestSchedule(homes.length);
    for (int ant = 0; ant < homes.length; ant++) {
      ants.table.add(ant);
      ants.colour.set(ant, cells.hillOf(homes[ant]));
      enter(ant, grid.placeOf(homes[ant]));
    }
  }

  boolean pickUp(int ant) {
    return !ants.carrying.isSet(ant) && grid.hasFood(places[ant]) && carry(ant, true);
  }

  boolean drop(int ant) {
    return ants.carrying.isSet(ant) && carry(ant, false);
  }

  private boolean carry(int ant, boolean carrying) {
    ants.carrying.set(ant, carrying);
    grid.addFood(places[ant], carrying ? -1 : 1);
    grid.occupy(places[ant], ants.colour.get(ant), carrying);
    return true;
  }

  void turn(int ant, int steps) {
    ants.direction.set(ant, (ants.direction.get(ant) + steps) % Ants.DIRECTIONS);
  }

  void mark(int ant, int marker, boolean set) {
    grid.setMarker(places[ant], ants.colour.get(ant), marker, set);
  }

  boolean move(int ant) {
    int ahead = places[ant] + grid.offsets[ants.direction.get(ant)];
    if (grid.isBlocked(ahead)) {
      return false;
    }
    grid.vacate(places[ant]);
    enter(ant, ahead);
    schedule.rest(ant, world.tick());
    // An ant with five foes round it has some beside each of its neighbours.
    if (grid.hasFoeBeside(ahead)) {
      fight(ahead);
      for (int direction = 0; direction < Ants.DIRECTIONS; direction++) {
        fight(ahead + grid.offsets[direction]);
      }
    }
    return true;
  }

  private void enter(int ant, int place) {
    places[ant] = place;
    antAt[place] = ant;
    grid.occupy(place, ants.colour.get(ant), ants.carrying.isSet(ant));
    ants.x.set(ant, grid.x(place));
    ants.y.set(ant, grid.y(place));
  }

  private void fight(int place) {
    if (grid.isSurrounded(place)) {
      int ant = antAt[place];
      world.emit(AntsSchema.DEATH, ant, ants.colour.get(ant), grid.x(place), grid.y(place));
      grid.vacate(place);
      grid.addFood(place, Ants.FOOD_PER_DEATH + ants.carrying.get(ant));
      schedule.stop(ant);
      ants.table.remove(ant);
    }
  }
}
