package terrarium.games.lunch;

import java.util.Map;
import org.jspecify.annotations.Nullable;
import terrarium.game.Settings;
import terrarium.game.Setup;
import terrarium.player.Simulation;

/** Sets Lunch's rules going from a view. */
final class LunchSimulation {
  private LunchSimulation() {}

  static Simulation<LunchView, LunchAction> of(
      LunchView view, @Nullable LunchView previous, long seed) {
    LunchView.Parameters given = view.parameters();
    Lunch lunch = new Lunch();
    // Each number is checked as the rules read it.
    Settings settings =
        new Settings(
            Map.of(
                Lunch.TIME.name(), Integer.toString(given.time()),
                Lunch.FAMILY.name(), Integer.toString(given.family()),
                Lunch.MONKEYS.name(), Integer.toString(given.monkeys()),
                Lunch.GEESE.name(), Integer.toString(given.geese()),
                Lunch.STEAL_FIRST.name(), Boolean.toString(given.stealFirst())),
            Map.of());
    // With nothing earlier to go by, the view stands in, and shows that nothing has moved.
    LunchView before = previous != null && previous.tick() < view.tick() ? previous : view;
    return Simulation.of(
        lunch,
        Setup.of(lunch, settings, seed, 1),
        view.tick(),
        view.seat(),
        arena -> new LunchRules(arena).restore(view, before));
  }
}
