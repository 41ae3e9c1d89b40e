package terrarium.games.slather;

import terrarium.world.EventKind;
import terrarium.world.Field;
import terrarium.world.Kind;
import terrarium.world.Predictor;
import terrarium.world.Schema;
import terrarium.world.Series;

/**
 * What a Slather replay records. A cell's step follows from its action, and a new pheromone from
 * its cell.
 */
final class SlatherSchema {
  enum Refusal {
    CELL_IN_THE_WAY,
    PHEROMONE_IN_THE_WAY,
    TOO_SMALL_TO_SPLIT,
    BAD_STEP
  }

  static final Field TYPE = Field.choice("type", SlatherAction.Type.class);
  static final Field DX = millimetres("dx");
  static final Field DY = millimetres("dy");
  static final Field MEMORY = Field.integer("memory");
  static final Field DAUGHTER_MEMORY = Field.integer("daughterMemory");

  static final Field MOVED = Field.flag("moved");
  static final Field X = millimetres("x").predictedBy(Predictor.action(DX, MOVED));
  static final Field Y = millimetres("y").predictedBy(Predictor.action(DY, MOVED));
  static final Field DIAMETER = Field.scaled("diameter", 6, "mm").predictedBy(Predictor.VELOCITY);
  static final Field SPECIES = Field.integer("species");
  static final Kind CELL = Kind.of("cell", MOVED, X, Y, DIAMETER, SPECIES, MEMORY);

  static final Field SOURCE = Field.reference("cell", CELL.name()).predictedBy(Predictor.SEQUENCE);
  static final Field LAID = Field.integer("turn").predictedBy(Predictor.SEQUENCE);
  static final Kind PHEROMONE =
      Kind.of("pheromone", SOURCE, copied(X), copied(Y), copied(SPECIES), LAID);

  /** The parent's id goes on as the first daughter. */
  static final Field PARENT = Field.reference("cell", CELL.name());

  static final Field DAUGHTER = Field.reference("daughter", CELL.name());
  static final EventKind SPLIT =
      EventKind.of("split", "Cell {cell} split off cell {daughter}", PARENT, DAUGHTER);

  static final Schema SCHEMA =
      Schema.builder()
          .action(TYPE, DX, DY, MEMORY, DAUGHTER_MEMORY)
          .refusals(Refusal.class)
          .kinds(CELL, PHEROMONE)
          .events(SPLIT)
          .series(Series.scores("Population"), Series.total("Cells that moved", CELL, MOVED))
          .build();

  private SlatherSchema() {}

  private static Field millimetres(String name) {
    return Field.scaled(name, 3, "mm");
  }

  private static Field copied(Field field) {
    return field.predictedBy(Predictor.copy(field, SOURCE));
  }
}
