package terrarium.games.garden;

import java.util.stream.IntStream;
import terrarium.world.Column;
import terrarium.world.ExactColumn;
import terrarium.world.Table;
import terrarium.world.World;

/** The recorded state of the plants, whose ids are the order of planting. */
final class PlantColumns {
  final Table table;
  final ExactColumn x;
  final ExactColumn y;
  final Column variety;
  final Column species;
  final Column radius;
  final Column size;
  final Column[] stores;

  PlantColumns(World world) {
    table = world.table(GardenSchema.PLANT);
    x = table.exact(GardenSchema.X);
    y = table.exact(GardenSchema.Y);
    variety = table.column(GardenSchema.VARIETY);
    species = table.column(GardenSchema.SPECIES);
    radius = table.column(GardenSchema.RADIUS);
    size = table.column(GardenSchema.SIZE);
    stores = GardenSchema.STORES.stream().map(table::column).toArray(Column[]::new);
  }

  int total() {
    return IntStream.of(size.values()).sum();
  }

  Layout layout() {
    return new Layout(
        IntStream.range(0, table.count())
            .mapToObj(plant -> new Layout.Placement(variety.get(plant), x.get(plant), y.get(plant)))
            .toList());
  }
}
