package terrarium.games.ants;

import terrarium.world.Column;

/** Runs one instruction of its colony's brain for each ant that is awake. */
final class BrainInterpreter {
  private final Grid grid;
  private final Colonies colonies;
  private final AntColumns ants;
  private final RestSchedule schedule;
  private final int[] code;
  private final ContestRandom random;
  private final int[] addresses;

  BrainInterpreter(Grid grid, Colonies colonies, int[] code, ContestRandom random) {
    this.grid = grid;
    this.colonies = colonies;
    this.code = code;
    this.random = random;
    ants = colonies.ants;
    schedule = colonies.schedule;
    addresses = new int[colonies.places.length];
  }

  /** Sends a colony to state 0 of its brain. Until it has one, it does nothing. */
  void restart(int colour) {
    for (int ant = 0; ant < addresses.length; ant++) {
      if (ants.table.has(ant) && ants.colour.get(ant) == colour) {
        addresses[ant] = BrainTable.address(colour, 0);
        schedule.start(ant);
      }
    }
  }

  void playRound(int round) {
    int[] directions = ants.direction.values();
    int[] places = colonies.places;
    for (int word = 0; word < schedule.words(); word++) {
      for (long left = schedule.wake(word, round) & schedule.thinking(word);
          left != 0;
          left &= (left - 1) & schedule.thinking(word)) {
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
        return colonies.move(ant);
      }
      case BrainTable.FLIP -> {
        return random.next() % argument == 0;
      }
      case BrainTable.PICK_UP -> {
        return colonies.pickUp(ant);
      }
      case BrainTable.DROP -> {
        return colonies.drop(ant);
      }
      case BrainTable.TURN -> colonies.turn(ant, argument);
      default -> colonies.mark(ant, argument, operation == BrainTable.MARK);
    }
    return true;
  }

  /** Records each ant's state and rest, which are otherwise left out of the world. */
  void trace(int round) {
    Column state = ants.table.column(AntsSchema.STATE);
    Column resting = ants.table.column(AntsSchema.RESTING);
    for (int ant = 0; ant < addresses.length; ant++) {
      if (ants.table.has(ant)) {
        state.set(ant, BrainTable.stateAt(addresses[ant]));
        resting.set(ant, schedule.restLeft(ant, round));
      }
    }
  }
}
