package terrarium.samples.garden;

import java.util.List;
import java.util.Map;
import terrarium.player.BuiltIn;
import terrarium.player.BuiltInPlayers;

/** The players that ship with Garden. */
public final class GardenPlayers implements BuiltInPlayers {
  @Override
  public String game() {
    return "garden";
  }

  @Override
  public List<BuiltIn> players() {
    return List.of(
        new BuiltIn(
            "random",
            "Scatters plants at random, keeping to the qualifiers if it can",
            RandomPlayer::new),
        new BuiltIn(
            "champion",
            "Tries many regular beds, and improves the best by annealing",
            Champion::new));
  }

  @Override
  public Showcase showcase() {
    return new Showcase(List.of("champion"), Map.of("turns", "600", "cpu-seconds", "3"));
  }

  @Override
  public Map<String, String> trial() {
    return Map.of("turns", "100", "cpu-seconds", "1");
  }
}
