package terrarium.host;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import terrarium.game.InputException;
import terrarium.player.SeatSettings;

/**
 * One entry of a list of players.
 *
 * @param name the seat's name, or empty to name it after the player
 */
public record PlayerSpec(String name, String player, Map<String, String> settings) {
  private static final Pattern NAMED =
      Pattern.compile("([\\p{L}\\p{N}_-]+)\\s*=(.*)", Pattern.DOTALL);

  public PlayerSpec {
    settings = SeatSettings.sorted(settings);
  }

  public PlayerSpec(String name, String player) {
    this(name, player, Map.of());
  }

  public PlayerSpec withSettings(Map<String, String> given) {
    return new PlayerSpec(name, player, given);
  }

  /** Reads lists such as {@code alice=a/Alice.java,cautious}, in which {@code \,} is a comma. */
  public static List<PlayerSpec> parseAll(List<String> lists) {
    List<PlayerSpec> specs = new ArrayList<>();
    for (String list : lists) {
      for (String entry : list.split("(?<!\\\\),", -1)) {
        specs.add(parse(entry.replace("\\,", ",")));
      }
    }
    return specs;
  }

  /** Reads one player, with or without {@code NAME=} in front. */
  public static PlayerSpec parse(String entry) {
    Matcher named = NAMED.matcher(entry.strip());
    PlayerSpec spec =
        named.matches()
            ? new PlayerSpec(named.group(1), named.group(2).strip())
            : new PlayerSpec("", entry.strip());
    if (spec.player.isEmpty()) {
      throw new InputException(
          "a player is missing from the list; remove the spare comma, or name one");
    }
    return spec;
  }
}
