package terrarium.games.lunch;

import java.util.List;
import java.util.stream.Stream;
import terrarium.game.Invariant;
import terrarium.world.World;

/** All that must hold in a match of Lunch. */
final class LunchInvariants {
  private LunchInvariants() {}

  static List<Invariant> of(World world, boolean stealFirst) {
    return Stream.of(
            new MotionInvariants(world).all(),
            new FoodInvariants(world).all(),
            new TheftInvariants(world, stealFirst).all())
        .flatMap(List::stream)
        .toList();
  }
}
