package terrarium.games.garden;

import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import terrarium.game.Arena;
import terrarium.game.Rules;
import terrarium.world.Column;
import terrarium.world.ExactColumn;
import terrarium.world.Field;
import terrarium.world.World;

/** One match of Garden. */
final class GardenRules implements Rules {
  private final Arena<GardenView, Layout> arena;
  private final World world;
  private final GardenView brief;
  private final PlantColumns plants;
  private final Plot plot;
  private final Column wantedVariety;
  private final ExactColumn wantedX;
  private final ExactColumn wantedY;
  private @Nullable Season season;

  GardenRules(Arena<GardenView, Layout> arena) {
    this.arena = arena;
    world = arena.world();
    brief = GardenView.of(arena.setup());
    plants = new PlantColumns(world);
    plot = new Plot(brief.varieties());
    wantedVariety = world.actions().column(GardenSchema.VARIETY);
    wantedX = world.actions().exact(GardenSchema.X);
    wantedY = world.actions().exact(GardenSchema.Y);
    world.scores().set(0, Field.NO_NUMBER);
  }

  @Override
  public void tick() {
    if (season == null) {
      arena.ask(0, 0, () -> brief, this::write);
      IntStream.iterate(0, world.actions()::has, row -> row + 1).forEach(this::plant);
      season = new Season(brief, plot);
    }
    season.turn();
    record(season);
  }

  private void write(int seat, int actor, Layout layout) {
    for (int row = 0; row < layout.placements().size(); row++) {
      Layout.Placement wanted = layout.placements().get(row);
      arena.addAction(seat, row);
      wantedVariety.set(row, wanted.variety());
      wantedX.set(row, wanted.x());
      wantedY.set(row, wanted.y());
    }
  }

  private void plant(int row) {
    int plant = plot.count();
    Plot.Refusal refusal =
        plot.plant(
            new Layout.Placement(wantedVariety.get(row), wantedX.get(row), wantedY.get(row)));
    if (refusal != null) {
      arena.refuse(0, row, refusal);
      return;
    }
    plants.table.add(plant);
    plants.x.set(plant, wantedX.get(row));
    plants.y.set(plant, wantedY.get(row));
    plants.variety.set(plant, wantedVariety.get(row));
    plants.table.column(GardenSchema.NAME).set(plant, wantedVariety.get(row));
    plants.species.set(plant, plot.varietyOf(plant).species());
    plants.radius.set(plant, plot.varietyOf(plant).radius());
  }

  private void record(Season grown) {
    for (int plant = 0; plant < plot.count(); plant++) {
      if (grown.size(plant) > plants.size.get(plant)
          && grown.size(plant) == plot.varietyOf(plant).fullSize()) {
        world.emit(GardenSchema.FULL_GROWN, plant);
      }
      plants.size.set(plant, grown.size(plant));
      for (int nutrient = 0; nutrient < Variety.NUTRIENTS; nutrient++) {
        plants.stores[nutrient].set(
            plant, (int) Math.round(grown.store(plant, nutrient) * GardenSchema.STORE_UNITS));
      }
    }
    world.scores().set(0, grown.score().orElse(Field.NO_NUMBER));
  }

  @Override
  public boolean isOver() {
    return season != null && season.isOver();
  }
}
