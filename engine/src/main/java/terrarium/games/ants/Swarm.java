package terrarium.games.ants;

import java.util.stream.IntStream;
import terrarium.world.Column;
import terrarium.world.World;

/** The ants of both colours, and what each instruction makes one do. */
final class Swarm {
  /** A power of two above the rounds between two moves. */
  private static final int CALENDAR_ROUNDS = 16;

  private final World world;
  private final Grid grid;
  private final int[] code;
  private final ContestRandom random;
  private final AntColumns ants;
  private final int[] places;
  private final int[] addresses;
  private final int[] restsUntil;
  private final int[] antAt;

  // Sets of ants, as bits. Resting ants wait in the calendar, so that a round never visits them.
  private final long[] thinking;
  private final long[] awake;
  private final long[][] calendar;

  Swarm(World world, Grid grid, int[] code, ContestRandom random) {
    this.world = world;
    this.grid = grid;
    this.code = code;
    this.random = random;
    ants = new AntColumns(world);
    CellColumns cells = new CellColumns(world);
    int[] homes =
        IntStream.range(0, cells.table.idLimit()).filter(cell -> cells.hillOf(cell) >= 0).toArray();
    places = new int[homes.length];
    addresses = new int[homes.length];
    restsUntil = new int[homes.length];
    antAt = new int[grid.senses.length];
    thinking = new long[homes.length / Long.SIZE + 1];
    awake = new long[thinking.length];
    calendar = new long[CALENDAR_ROUNDS][thinking.length];
    for (int ant = 0; ant < homes.length; ant++) {
      ants.table.add(ant);
      ants.colour.set(ant, cells.hillOf(homes[ant]));
      enter(ant, grid.placeOf(homes[ant]));
      awake[ant / Long.SIZE] |= 1L << ant;
    }
  }

  /** Sends a colony to state 0 of its brain. Until it has one, it does nothing. */
  void restart(int colour) {
    for (int ant = 0; ant < places.length; ant++) {
      if (ants.table.has(ant) && ants.colour.get(ant) == colour) {
        addresses[ant] = BrainTable.address(colour, 0);
        thinking[ant / Long.SIZE] |= 1L << ant;
      }
    }
  }

  void playRound() {
    long[] due = calendar[world.tick() % CALENDAR_ROUNDS];
    int[] directions = ants.direction.values();
    for (int word = 0; word < awake.length; word++) {
      awake[word] |= due[word];
      due[word] = 0;
      for (long left = awake[word] & thinking[word];
          left != 0;
          left &= (left - 1) & thinking[word]) {
        int ant = word * Long.SIZE + Long.numberOfTrailingZeros(left);
        int address = addresses[ant];
        int operation = code[address + BrainTable.OPERATION];
        int argument = code[address + BrainTable.ARGUMENT];
        int failed =
            operation <= BrainTable.HERE
                ? sense(places[ant], directions[ant], operation, argument)
                : act(ant, operation, argument) ? 0 : 1;
        addresses[ant] = code[address + BrainTable.NEXT + failed];
      }
    }
  }

  /** 1 if the sense fails. Most instructions are senses, so it has no branch to guess wrong. */
  private int sense(int place, int direction, int turn, int mask) {
    int offset = grid.offsets[direction + turn] & ((turn - BrainTable.HERE) >> 31);
    return ((grid.senses[place + offset] & mask) - 1) >>> 31;
  }

  private boolean act(int ant, int operation, int argument) {
    switch (operation) {
      case BrainTable.MOVE -> {
        return move(ant);
      }
      case BrainTable.FLIP -> {
        return random.next() % argument == 0;
      }
      case BrainTable.PICK_UP -> {
        return !ants.carrying.isSet(ant) && grid.hasFood(places[ant]) && carry(ant, true);
      }
      case BrainTable.DROP -> {
        return ants.carrying.isSet(ant) && carry(ant, false);
      }
      case BrainTable.TURN ->
          ants.direction.set(ant, (ants.direction.get(ant) + argument) % Ants.DIRECTIONS);
      default ->
          grid.setMarker(places[ant], ants.colour.get(ant), argument, operation == BrainTable.MARK);
    }
    return true;
  }

  private boolean carry(int ant, boolean carrying) {
    ants.carrying.set(ant, carrying);
    grid.addFood(places[ant], carrying ? -1 : 1);
    grid.occupy(places[ant], ants.colour.get(ant), carrying);
    return true;
  }

  private boolean move(int ant) {
    int ahead = places[ant] + grid.offsets[ants.direction.get(ant)];
    if (grid.isBlocked(ahead)) {
      return false;
    }
    grid.vacate(places[ant]);
    enter(ant, ahead);
    restsUntil[ant] = world.tick() + Ants.REST_ROUNDS;
    awake[ant / Long.SIZE] &= ~(1L << ant);
    calendar[(restsUntil[ant] + 1) % CALENDAR_ROUNDS][ant / Long.SIZE] |= 1L << ant;
    fight(ahead);
    for (int direction = 0; direction < Ants.DIRECTIONS; direction++) {
      fight(ahead + grid.offsets[direction]);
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
      thinking[ant / Long.SIZE] &= ~(1L << ant);
      ants.table.remove(ant);
    }
  }

  void trace() {
    Column state = ants.table.column(AntsSchema.STATE);
    Column resting = ants.table.column(AntsSchema.RESTING);
    for (int ant = 0; ant < places.length; ant++) {
      if (ants.table.has(ant)) {
        state.set(ant, BrainTable.stateAt(addresses[ant]));
        resting.set(ant, Math.max(0, restsUntil[ant] - world.tick()));
      }
    }
  }
}
