package terrarium.match;

import java.util.function.Consumer;
import terrarium.game.Game;
import terrarium.game.Rules;
import terrarium.world.World;

/**
 * A mistake that a game's rules could have, with the property and the invariant that must each
 * notice it.
 *
 * @param beforeTick what the mistaken rules do to the world before the real ones play a tick
 */
public record BrokenRule<C>(
    String mistake,
    Consumer<C> property,
    String invariant,
    Consumer<World> beforeTick,
    Consumer<World> afterTick) {
  public BrokenRule(
      String mistake, Consumer<C> property, String invariant, Consumer<World> afterTick) {
    this(mistake, property, invariant, world -> {}, afterTick);
  }

  Game<?, ?> in(Game<?, ?> game) {
    return Tampering.withRules(
        game,
        (rules, world) ->
            new Rules() {
              @Override
              public void tick() {
                beforeTick.accept(world);
                rules.tick();
                afterTick.accept(world);
              }

              @Override
              public boolean isOver() {
                return rules.isOver();
              }
            });
  }
}
