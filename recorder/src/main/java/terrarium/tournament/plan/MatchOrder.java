package terrarium.tournament.plan;

import java.util.List;
import java.util.Map;
import terrarium.game.Setup;
import terrarium.player.SeatSettings;

/** One match for a worker to play. It need be in no plan. */
public record MatchOrder(Setup setup, List<Seat> players) {
  /** One of a job's players, by its index, with the settings that it has in this match. */
  public record Seat(int player, Map<String, String> settings) {
    public Seat {
      settings = SeatSettings.sorted(settings);
    }
  }

  /** What a worker is sent for it. */
  public String line() {
    return Job.JSON.writeValueAsString(this);
  }
}
