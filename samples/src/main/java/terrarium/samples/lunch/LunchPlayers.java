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
            "random",
            "Strolls and eats at random, and never looks at an animal",
            RandomPlayer::new),
        new BuiltIn("cautious", "Eats in a corner, and hides its food in time", Cautious::new),
        new BuiltIn(
            "champion",
            "Looks ahead, and when time is short posts lures for the monkeys",
            () -> new Champion(false)),
        new BuiltIn(
            "huddler",
            "Eats as champion does, but all in the same corner",
            () -> new Champion(true)));
  }

  @Override
  public int versionOf(String player) {
    return player.equals("champion") || player.equals("huddler") ? 3 : 2;
  }

  @Override
  public Showcase showcase() {
    return new Showcase(
        List.of("champion", "cautious", "cautious", "random"), Map.of("time", "1800"));
  }
}
