package terrarium.samples.slather;

import java.util.List;
import java.util.Map;
import terrarium.game.Rng;
import terrarium.games.slather.SlatherAction;
import terrarium.games.slather.SlatherPlayer;
import terrarium.player.BuiltIn;
import terrarium.player.BuiltInPlayers;

/** The players that ship with Slather. */
public final class SlatherPlayers implements BuiltInPlayers {
  @Override
  public String game() {
    return "slather";
  }

  @Override
  public int version() {
    return 2;
  }

  @Override
  public List<BuiltIn> players() {
    SlatherPlayer random =
        view -> view.canSplit() ? SlatherAction.split(0, 0) : randomStep(view.random());
    return List.of(
        new BuiltIn("random", "Splits when it can, and otherwise steps at random", () -> random),
        new BuiltIn(
            "spreader", "Splits when it can, and steps away from its neighbours", Spreader::new),
        new BuiltIn(
            "champion",
            "Crowds foes, and packs small cells tight so that others can split",
            Champion::new));
  }

  /** Uniform over the unit disc. */
  static SlatherAction randomStep(Rng random) {
    while (true) {
      double dx = 2 * random.nextDouble() - 1;
      double dy = 2 * random.nextDouble() - 1;
      if (dx * dx + dy * dy <= 1) {
        return SlatherAction.move(dx, dy, 0);
      }
    }
  }

  @Override
  public Showcase showcase() {
    return new Showcase(
        List.of("champion", "spreader", "random"), Map.of("cells", "16", "max-turns", "500"));
  }

  @Override
  public Map<String, String> trial() {
    return Map.of("cells", "4", "max-turns", "80");
  }
}
