package terrarium.games.ants;

import java.util.List;
import java.util.stream.Stream;
import terrarium.game.Invariant;
import terrarium.world.World;

/** All that must hold in a match of Ants. */
final class AntsInvariants {
  private AntsInvariants() {}

  static List<Invariant> of(World world) {
    return Stream.concat(
            new ColonyInvariants(world).all().stream(), new CellInvariants(world).all().stream())
        .toList();
  }
}
