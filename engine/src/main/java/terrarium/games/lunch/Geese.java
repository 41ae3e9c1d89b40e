package terrarium.games.lunch;

import static terrarium.games.lunch.Lunch.GOOSE_REACH_MM;
import static terrarium.games.lunch.Lunch.GOOSE_SIGHT_MM;
import static terrarium.games.lunch.Lunch.GOOSE_STEP_MM;

import terrarium.game.Setup;
import terrarium.world.Field;
import terrarium.world.World;

/** A goose flies straight at a sandwich, takes it, and leaves the game. */
final class Geese extends Animals {

  Geese(Setup setup, World world, PersonColumns people, Bags bags) {
    super(
        setup,
        world,
        people,
        bags,
        LunchSchema.GOOSE,
        setup.settings().number(Lunch.GEESE),
        GOOSE_STEP_MM,
        GOOSE_SIGHT_MM);
  }

  @Override
  boolean isLuredBy(int person) {
    return bags.showsSandwich(person);
  }

  @Override
  void chase(int goose, int person) {
    Geometry.stepToward(this, goose, people.x.get(person), people.y.get(person), GOOSE_STEP_MM);
  }

  void steal() {
    for (int person = 0; person < people.idLimit(); person++) {
      int goose = bags.showsSandwich(person) ? nearestWithinReach(person) : Field.NONE;
      if (goose != Field.NONE) {
        world.emit(
            LunchSchema.GOOSE_THEFT, person, bags.rob(person), goose, x.get(goose), y.get(goose));
        leave(goose);
      }
    }
  }

  private int nearestWithinReach(int person) {
    int nearest = Field.NONE;
    long best = Geometry.squared(GOOSE_REACH_MM) + 1;
    for (int goose = 0; goose < idLimit(); goose++) {
      long distance = Geometry.squaredDistance(this, goose, people, person);
      if (distance < best && table.has(goose)) {
        best = distance;
        nearest = goose;
      }
    }
    return nearest;
  }
}
