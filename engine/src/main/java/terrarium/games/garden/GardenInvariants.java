package terrarium.games.garden;

import static terrarium.games.garden.GardenSchema.STORE_UNITS;

import java.util.List;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import terrarium.game.Breach;
import terrarium.game.Invariant;
import terrarium.world.Column;
import terrarium.world.Field;
import terrarium.world.Schema;
import terrarium.world.World;

/** What is always true of a garden. */
final class GardenInvariants {
  private final GardenView brief;
  private final World world;
  private final PlantColumns plants;
  private final List<Column> rooted;

  /** For each plant, a bit for each species among its partners. */
  private int[] partnerSpecies = new int[0];

  GardenInvariants(GardenView brief, World world) {
    this.brief = brief;
    this.world = world;
    plants = new PlantColumns(world);
    rooted = plants.table.columns().subList(0, plants.table.columns().indexOf(plants.size));
  }

  List<Invariant> all() {
    return List.of(
        Invariant.ofStep(
            "rooted", "Plants go in at turn 1, and never move or change variety", this::rooted),
        Invariant.ofStep(
            "spacing",
            "Plants stand in the garden, at least the larger of their radii apart",
            this::spacing),
        Invariant.ofState(
            "stores", "A store holds from 0 to 10 times the radius", () -> eachPlant(this::stores)),
        Invariant.ofStep(
            "growth",
            "A size rises by 0 or the radius, up to 100 times its square",
            () -> eachPlant(this::growth)),
        Invariant.ofStep(
            "only-partners-trade",
            "A plant gains a nutrient that it does not make only from a partner",
            () -> eachPlant(this::onlyPartnersTrade)),
        Invariant.ofState(
            "score",
            "A score is the sum of the sizes, or for a race the present turn",
            this::score));
  }

  private void eachPlant(IntConsumer check) {
    IntStream.range(0, plants.table.idLimit()).forEach(check);
  }

  private void rooted() {
    for (Column column : rooted) {
      if (world.tick() != 1 && column.nextChanged(0) >= 0) {
        throw new Breach(
            plants.table, column.nextChanged(0), "came, went, moved or changed variety");
      }
    }
  }

  private void spacing() {
    if (plants.table.presence().nextChanged(0) < 0) {
      return;
    }
    eachPlant(
        plant -> {
          if (!(plants.x.get(plant) >= 0
              && plants.x.get(plant) <= Garden.WIDTH_M
              && plants.y.get(plant) >= 0
              && plants.y.get(plant) <= Garden.HEIGHT_M)) {
            throw new Breach(plants.table, plant, GardenSchema.X, "is outside the garden");
          }
          for (int other = 0; other < plant; other++) {
            if (distance(plant, other)
                < spacingOf(Math.max(plants.radius.get(plant), plants.radius.get(other)))) {
              throw new Breach(
                  plants.table, plant, GardenSchema.X, "is too close to plant " + other);
            }
          }
        });
  }

  private static double spacingOf(int radius) {
    return radius > 1 ? radius : Math.nextDown(1.0);
  }

  private void stores(int plant) {
    for (int nutrient = 0; nutrient < plants.stores.length; nutrient++) {
      int store = plants.stores[nutrient].get(plant);
      if (store < 0 || store > Garden.FULL_STORE * STORE_UNITS * plants.radius.get(plant)) {
        throw new Breach(plants.table, plant, GardenSchema.STORES.get(nutrient), "is out of range");
      }
    }
  }

  private void growth(int plant) {
    int rise = plants.size.get(plant) - plants.size.before(plant);
    Variety variety = brief.varieties().get(plants.variety.get(plant));
    if ((rise != 0 && rise != variety.radius()) || plants.size.get(plant) > variety.fullSize()) {
      throw new Breach(
          plants.table,
          plant,
          GardenSchema.SIZE,
          "went from " + plants.size.before(plant) + " to " + plants.size.get(plant));
    }
  }

  private void onlyPartnersTrade(int plant) {
    for (int nutrient = 0; nutrient < plants.stores.length; nutrient++) {
      Column store = plants.stores[nutrient];
      int before =
          plants.table.had(plant)
              ? store.before(plant)
              : Garden.FIRST_STORE * STORE_UNITS * plants.radius.get(plant);
      if (store.get(plant) > before
          && nutrient != plants.species.get(plant)
          && (partnersOf(plant) & (1 << nutrient)) == 0) {
        throw new Breach(
            plants.table,
            plant,
            GardenSchema.STORES.get(nutrient),
            "rose, but no partner makes it");
      }
    }
  }

  private int partnersOf(int plant) {
    int count = plants.table.idLimit();
    if (partnerSpecies.length != count) {
      partnerSpecies = new int[count];
    }
    for (int other = partnerSpecies[plant] == 0 ? 0 : count; other < count; other++) {
      partnerSpecies[plant] |=
          distance(plant, other) < plants.radius.get(plant) + plants.radius.get(other)
              ? 1 << plants.species.get(other)
              : 0;
    }
    return partnerSpecies[plant];
  }

  private void score() {
    int score = world.scores().get(0);
    int due = brief.metric().isSize() ? plants.total() : world.tick();
    if (score != Field.NO_NUMBER && score != due) {
      throw new Breach(world.seats(), 0, Schema.SCORE, "is " + score + ", and should be " + due);
    }
  }

  private double distance(int one, int other) {
    double dx = plants.x.get(one) - plants.x.get(other);
    double dy = plants.y.get(one) - plants.y.get(other);
    return Math.sqrt(dx * dx + dy * dy);
  }
}
