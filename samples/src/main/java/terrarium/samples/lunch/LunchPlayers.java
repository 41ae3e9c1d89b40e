package terrarium.samples.lunch;

import java.util.List;
import java.util.Map;
import terrarium.games.lunch.LunchAction;
import terrarium.games.lunch.LunchPlayer;
import terrarium.player.BuiltIn;
import terrarium.player.BuiltInPlayers;

/** The players that ship with Lunch. */
public final class LunchPlayers implements BuiltInPlayers {
  @Override
  public String game() {
    return "lunch";
  }

  @Override
  public List<BuiltIn> players() {
    LunchPlayer idle = view -> LunchAction.WAIT;
    return List.of(
        new BuiltIn("idle", "Waits", () -> idle),
        new BuiltIn(
            "random", "Strolls and eats at random, and never looks at an animal", Stroller::new),
        new BuiltIn("cautious", "Eats in a corner, and hides its food in time", Cautious::new),
        new BuiltIn(
            "champion", "The strongest built-in player: it plays as cautious does", Cautious::new));
  }

  @Override
  public Showcase showcase() {
    return new Showcase(
        List.of("champion", "cautious", "cautious", "random"), Map.of("time", "1800"));
  }
}
