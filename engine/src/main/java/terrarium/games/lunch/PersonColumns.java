package terrarium.games.lunch;

import terrarium.games.lunch.LunchSchema.Activity;
import terrarium.games.lunch.LunchSchema.Whereabouts;
import terrarium.world.Column;
import terrarium.world.World;

/** The recorded columns of the family, by name. */
final class PersonColumns extends PositionColumns {
  final Column holding = table.column(LunchSchema.HOLDING);
  final Column visible = table.column(LunchSchema.VISIBLE);
  final Column points = table.column(LunchSchema.POINTS);
  final Column activity = table.column(LunchSchema.ACTIVITY);
  final Column item = table.column(LunchSchema.ITEM);
  final Column timer = table.column(LunchSchema.TIMER);

  /** By the item's ordinal. */
  final Column[] whereabouts =
      LunchSchema.WHEREABOUTS.stream().map(table::column).toArray(Column[]::new);

  /** By the item's ordinal. */
  final Column[] left = LunchSchema.LEFT.stream().map(table::column).toArray(Column[]::new);

  PersonColumns(World world) {
    super(world, LunchSchema.PERSON);
  }

  boolean is(int person, Activity doing) {
    return activity.get(person) == doing.ordinal();
  }

  boolean itemIs(int person, int itemIndex, Whereabouts place) {
    return whereabouts[itemIndex].get(person) == place.ordinal();
  }
}
