package terrarium.games.ants;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import terrarium.game.Arena;
import terrarium.games.ants.Instruction.Op;
import terrarium.world.Column;
import terrarium.world.Field;
import terrarium.world.Table;

/** Both colonies' brains: written as actions, and decoded from them into a flat table. */
final class BrainTable {
  // A decoded state is four integers.
  static final int OPERATION = 0;
  static final int ARGUMENT = 1;
  static final int NEXT = 2;
  static final int OTHERWISE = 3;
  static final int WIDTH = 4;

  // A sense's operation is instead how far to turn to face its cell, or HERE.
  static final int HERE = 6;
  static final int MOVE = 7;
  static final int FLIP = 8;
  static final int TURN = 9;
  static final int MARK = 10;
  static final int UNMARK = 11;
  static final int PICK_UP = 12;
  static final int DROP = 13;

  private static final int LEFT = Ants.DIRECTIONS - 1;
  private static final List<Field> FIELDS =
      List.of(
          AntsSchema.OP,
          AntsSchema.WHERE,
          AntsSchema.CONDITION,
          AntsSchema.NUMBER,
          AntsSchema.NEXT,
          AntsSchema.OTHERWISE);

  final int[] code = new int[Colour.values().length * Brain.MAX_STATES * WIDTH];
  private final Arena<AntsView, Brain> arena;
  private final Table actions;
  private final List<Column> columns;

  BrainTable(Arena<AntsView, Brain> arena) {
    this.arena = arena;
    actions = arena.world().actions();
    columns = FIELDS.stream().map(actions::column).toList();
  }

  /** Where a colour's state lies in the code. */
  static int address(int colour, int state) {
    return row(colour, state) * WIDTH;
  }

  static int stateAt(int address) {
    return address / WIDTH % Brain.MAX_STATES;
  }

  private static int row(int colour, int state) {
    return colour * Brain.MAX_STATES + state;
  }

  void write(int seat, int actor, Brain brain) {
    for (int state = 0; state < brain.states().size(); state++) {
      Instruction given = brain.states().get(state);
      int[] values = {
        given.op().ordinal(),
        given.where().ordinal(),
        given.condition().ordinal(),
        given.number(),
        given.next(),
        given.otherwise()
      };
      arena.addAction(seat, row(seat, state));
      for (int i = 0; i < values.length; i++) {
        columns.get(i).set(row(seat, state), values[i]);
      }
    }
  }

  /** Decodes the brain that a colour was given in this round, and says whether there was one. */
  boolean load(int colour) {
    if (!actions.has(row(colour, 0))) {
      return false;
    }
    Brain brain =
        read(
            actions,
            IntStream.range(row(colour, 0), row(colour + 1, 0)).takeWhile(actions::has).boxed());
    for (int state = 0; state < brain.states().size(); state++) {
      decode(brain.states().get(state), colour, address(colour, state));
    }
    arena.world().emit(AntsSchema.BRAIN, colour, brain.states().size());
    return true;
  }

  static Brain read(Table actions, Stream<Integer> rows) {
    List<Column> columns = FIELDS.stream().map(actions::column).toList();
    return new Brain(rows.map(row -> read(columns, row)).toList());
  }

  private static Instruction read(List<Column> columns, int row) {
    int[] values = columns.stream().mapToInt(column -> column.get(row)).toArray();
    return new Instruction(
        Op.values()[values[0]],
        Instruction.Where.values()[values[1]],
        Instruction.Condition.values()[values[2]],
        values[3],
        values[4],
        values[5],
        0);
  }

  private void decode(Instruction instruction, int colour, int address) {
    code[address + OPERATION] =
        switch (instruction.op()) {
          case SENSE ->
              switch (instruction.where()) {
                case HERE -> HERE;
                case AHEAD -> 0;
                case RIGHT_AHEAD -> 1;
                case LEFT_AHEAD -> LEFT;
              };
          case MARK -> MARK;
          case UNMARK -> UNMARK;
          case PICK_UP -> PICK_UP;
          case DROP -> DROP;
          case TURN_LEFT, TURN_RIGHT -> TURN;
          case MOVE -> MOVE;
          case FLIP -> FLIP;
        };
    code[address + ARGUMENT] =
        switch (instruction.op()) {
          case SENSE -> Grid.mask(instruction.condition(), instruction.number(), colour);
          case MARK, UNMARK ->
              Grid.mask(Instruction.Condition.MARKER, instruction.number(), colour);
          case TURN_LEFT -> LEFT;
          case TURN_RIGHT -> 1;
          default -> instruction.number();
        };
    code[address + NEXT] = address(colour, instruction.next());
    code[address + OTHERWISE] = address(colour, instruction.otherwise());
  }
}
