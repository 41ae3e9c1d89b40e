package terrarium.tournament.plan;

import java.util.List;
import terrarium.game.Settings;
import terrarium.host.PlayerSpec;
import terrarium.host.clock.TimeOverrides;
import tools.jackson.databind.json.JsonMapper;

/** All that a worker needs to play any match of a tournament. Its paths are absolute. */
public record Job(
    List<String> gameJars,
    String base,
    String game,
    List<PlayerSpec> players,
    List<Settings> settings,
    List<Long> seeds,
    TimeOverrides time,
    boolean thin) {
  public static final JsonMapper JSON = new JsonMapper();

  /** The first line that a worker is sent. */
  public String line() {
    return JSON.writeValueAsString(this);
  }

  /** What a worker is sent for one match, apart from where to put it. */
  public static String lineOf(Plan.PlannedMatch planned) {
    return JSON.writeValueAsString(planned);
  }
}
