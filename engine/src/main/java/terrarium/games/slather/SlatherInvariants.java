package terrarium.games.slather;

import java.util.List;
import java.util.stream.Stream;
import terrarium.game.Invariant;
import terrarium.world.World;

/** All that must hold in a match of Slather. */
final class SlatherInvariants {
  private SlatherInvariants() {}

  static List<Invariant> of(World world) {
    return Stream.concat(
            new LifeInvariants(world).all().stream(), new SpaceInvariants(world).all().stream())
        .toList();
  }
}
