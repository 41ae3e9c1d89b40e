package terrarium.games.garden;

import java.util.List;
import java.util.stream.Stream;
import terrarium.world.EventKind;
import terrarium.world.Field;
import terrarium.world.Kind;
import terrarium.world.Schema;
import terrarium.world.Series;

/** What a Garden replay records. A layout is the seat's action, with a row for each placement. */
final class GardenSchema {
  static final int STORE_UNITS = 1000;

  static final Field X = Field.exact("x", "m");
  static final Field Y = Field.exact("y", "m");
  static final Field VARIETY = Field.integer("variety");
  static final String NAME = "name";
  static final Field SPECIES = Field.choice("species", Species.class);
  static final Field RADIUS = Field.scaled("radius", 0, "m");
  static final Field SIZE = Field.integer("size");
  static final List<Field> STORES =
      Stream.of("R", "G", "B").map(name -> Field.scaled(name, 3, "")).toList();
  static final String PLANT = "plant";

  static final Field WHICH = Field.reference(PLANT, PLANT);
  static final EventKind FULL_GROWN =
      EventKind.highlight("full_grown", "Plant {plant} is full grown", WHICH);

  private GardenSchema() {}

  static Schema of(List<Variety> varieties) {
    Field name = Field.choice(NAME, varieties.stream().map(Variety::name).toList());
    Kind plant =
        Kind.of(
            PLANT,
            X,
            Y,
            VARIETY,
            name,
            SPECIES,
            RADIUS,
            SIZE,
            STORES.get(0),
            STORES.get(1),
            STORES.get(2));
    return Schema.builder()
        .action(VARIETY, X, Y)
        .refusals(Plot.Refusal.class)
        .kinds(plant)
        .events(FULL_GROWN)
        .series(Series.total("Total size", plant, SIZE))
        .build();
  }
}
