package terrarium.samples.ants;

import java.util.List;
import java.util.Map;
import terrarium.game.TextFile;
import terrarium.games.ants.AntsPlayer;
import terrarium.player.BuiltIn;
import terrarium.player.BuiltInPlayers;

/** The players that ship with Ants. */
public final class AntsPlayers implements BuiltInPlayers {
  @Override
  public String game() {
    return "ants";
  }

  @Override
  public int versionOf(String player) {
    return player.equals("champion") ? 3 : 2;
  }

  @Override
  public List<BuiltIn> players() {
    return List.of(
        macro("random", "Wanders, and drops food if it happens on its hill"),
        macro("forager", "Marks its way out in threes, and follows the marks home"),
        macro("raider", "Gathers nothing, and carries the food on the foe's hill home"),
        macro("champion", "Lays arrows to home and to food, walls in its store, and raids"));
  }

  private static BuiltIn macro(String name, String description) {
    return new BuiltIn(
        name,
        description,
        () ->
            AntsPlayer.of(TextFile.resource(AntsPlayers.class, name + ".macro"), warning -> {})
                .get());
  }

  @Override
  public Showcase showcase() {
    return new Showcase(List.of("champion", "forager"), Map.of("rounds", "30000"));
  }

  @Override
  public Map<String, String> trial() {
    return Map.of("rounds", "2000");
  }
}
