package terrarium.games.lunch;

import static terrarium.games.lunch.Lunch.MONKEYS_TO_STEAL;
import static terrarium.games.lunch.Lunch.MONKEY_REACH_MM;
import static terrarium.games.lunch.Lunch.MONKEY_SHYNESS_MM;
import static terrarium.games.lunch.Lunch.MONKEY_SIGHT_MM;
import static terrarium.games.lunch.Lunch.MONKEY_STEP_MM;

import terrarium.game.Setup;
import terrarium.world.World;

/** Monkeys gather round any food, keep their distance, and take it once there are three. */
final class Monkeys extends Animals {

  Monkeys(Setup setup, World world, PersonColumns people, Bags bags) {
    super(
        setup,
        world,
        people,
        bags,
        LunchSchema.MONKEY,
        setup.settings().number(Lunch.MONKEYS),
        MONKEY_STEP_MM,
        MONKEY_SIGHT_MM);
  }

  @Override
  boolean isLuredBy(int person) {
    return bags.showsFood(person);
  }

  @Override
  void chase(int monkey, int person) {
    double dx = people.x.get(person) - x.get(monkey);
    double dy = people.y.get(person) - y.get(monkey);
    double distance = Math.sqrt(dx * dx + dy * dy);
    if (distance == 0) {
      bolt(monkey);
    } else {
      double advance =
          Math.max(-MONKEY_STEP_MM, Math.min(MONKEY_STEP_MM, distance - MONKEY_SHYNESS_MM));
      Geometry.shift(this, monkey, dx * advance / distance, dy * advance / distance);
    }
  }

  void steal() {
    for (int person = 0; person < people.idLimit(); person++) {
      if (bags.showsFood(person) && countWithinReach(person) >= MONKEYS_TO_STEAL) {
        world.emit(LunchSchema.MONKEY_THEFT, person, bags.rob(person));
      }
    }
  }

  private int countWithinReach(int person) {
    int count = 0;
    for (int monkey = 0; monkey < idLimit(); monkey++) {
      if (Geometry.squaredDistance(this, monkey, people, person)
          <= Geometry.squared(MONKEY_REACH_MM)) {
        count++;
      }
    }
    return count;
  }
}
