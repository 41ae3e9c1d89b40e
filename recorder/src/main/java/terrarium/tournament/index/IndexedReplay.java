package terrarium.tournament.index;

import java.util.List;
import org.jspecify.annotations.Nullable;
import terrarium.game.Settings;
import terrarium.game.Setup;
import terrarium.replay.FileVersion;
import terrarium.replay.Header;
import terrarium.replay.Outcome;

/**
 * What lists, standings and tables need to know of a replay, short of its ticks.
 *
 * @param outcome null if the end of the file is missing
 * @param lastTick that can be read
 * @param damage what the file lacks, as far as it has been looked at
 */
public record IndexedReplay(
    FileVersion version,
    Conditions conditions,
    long seed,
    List<Header.SeatLabel> seats,
    @Nullable Outcome outcome,
    int lastTick,
    @Nullable String damage) {

  /**
   * What many matches of a folder have in common.
   *
   * @param schema a hash of it
   */
  public record Conditions(
      String game,
      int rulesVersion,
      Settings settings,
      boolean secretSeed,
      boolean isFork,
      String schema) {}

  public Setup setup() {
    return new Setup(
        conditions.game(),
        conditions.rulesVersion(),
        conditions.settings(),
        seed,
        seats.size(),
        conditions.secretSeed());
  }

  public List<String> seatNames() {
    return seats.stream().map(Header.SeatLabel::name).toList();
  }
}
