package terrarium.play;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import terrarium.game.Setup;
import terrarium.player.SeatSettings;

/** One match for a worker to play. It need be in no plan. */
public record MatchOrder(Setup setup, List<Seat> players) {
  /** One of a roster's players, by its index, with the settings that it has in this match. */
  public record Seat(int player, Map<String, String> settings) {
    public Seat {
      settings = SeatSettings.sorted(settings);
    }
  }

  /** A match of all of a roster's players, in its order and with their own settings. */
  public static MatchOrder ofAll(Setup setup, Roster roster) {
    return new MatchOrder(
        setup,
        IntStream.range(0, roster.players().size())
            .mapToObj(player -> new Seat(player, roster.players().get(player).spec().settings()))
            .toList());
  }
}
