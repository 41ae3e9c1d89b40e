package terrarium.games.ants;

import java.util.List;
import terrarium.world.EventKind;
import terrarium.world.Field;
import terrarium.world.Kind;
import terrarium.world.Predictor;
import terrarium.world.Schema;
import terrarium.world.Series;

/** What an Ants replay records. A brain is its seat's action, with a row for each state. */
final class AntsSchema {
  enum Ground {
    CLEAR,
    ROCK,
    RED_HILL,
    BLACK_HILL
  }

  static final Field X = Field.integer("x").predictedBy(Predictor.SEQUENCE);
  static final Field Y = Field.integer("y").predictedBy(Predictor.SEQUENCE);
  static final Field COLOUR = Field.choice("colour", Colour.class);
  static final Field DIRECTION = Field.integer("direction");
  static final Field CARRYING = Field.flag("carrying");
  static final Field STATE = Field.integer("state");
  static final Field RESTING = Field.integer("resting").predictedBy(Predictor.VELOCITY);
  static final Kind ANT = Kind.of("ant", X, Y, COLOUR, DIRECTION, CARRYING);
  private static final Kind TRACED_ANT =
      Kind.of(ANT.name(), X, Y, COLOUR, DIRECTION, CARRYING, STATE, RESTING);

  static final Field GROUND = Field.choice("ground", Ground.class);
  static final Field FOOD = Field.integer("food");

  /** For each colour, a number whose bit i is marker i. */
  static final List<Field> MARKERS =
      List.of(Field.integer("redMarkers"), Field.integer("blackMarkers"));

  static final Kind CELL = Kind.of("cell", X, Y, GROUND, FOOD, MARKERS.get(0), MARKERS.get(1));

  static final Field OP = Field.choice("op", Instruction.Op.class);
  static final Field WHERE = Field.choice("where", Instruction.Where.class);
  static final Field CONDITION = Field.choice("condition", Instruction.Condition.class);
  static final Field NUMBER = Field.integer("number");
  static final Field NEXT = Field.integer("next").predictedBy(Predictor.SEQUENCE);
  static final Field OTHERWISE = Field.integer("otherwise").predictedBy(Predictor.SEQUENCE);

  static final Field VICTIM = Field.reference("ant", ANT.name());
  static final EventKind DEATH =
      EventKind.highlight(
          "death", "Ant {ant} ({colour}) was surrounded at ({x}, {y})", VICTIM, COLOUR, X, Y);
  static final EventKind BRAIN =
      EventKind.highlight(
          "brain",
          "The {colour} ants start a brain of {states} states",
          COLOUR,
          Field.integer("states"));

  private AntsSchema() {}

  static Schema of(boolean traced) {
    return Schema.builder()
        .action(OP, WHERE, CONDITION, NUMBER, NEXT, OTHERWISE)
        .kinds(traced ? TRACED_ANT : ANT, CELL)
        .events(DEATH, BRAIN)
        .series(Series.scores("Food at home"), Series.total("Ants carrying food", ANT, CARRYING))
        .build();
  }
}
