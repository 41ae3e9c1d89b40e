package terrarium.analysis;

import static terrarium.export.Json.number;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Standings, with what changed since others, as {@code standings --against --json} prints them. */
public record ChangesJson(@JsonUnwrapped StandingsJson standings, Against against) {
  record Against(
      int sharedSettings,
      int sharedSeeds,
      List<Player> players,
      @JsonProperty("new") List<String> joined,
      List<String> left,
      List<String> cautions,
      boolean unpaired) {}

  record Player(
      String name,
      @Nullable Double before,
      @Nullable Double now,
      @Nullable Double change,
      @Nullable Double low,
      @Nullable Double high,
      double p,
      boolean significant,
      String code,
      String settings,
      String company) {}

  public static ChangesJson of(Changes changes) {
    return new ChangesJson(
        StandingsJson.of(changes.now),
        new Against(
            changes.overlap.settings().size(),
            changes.overlap.seeds().size(),
            changes.players.stream().map(ChangesJson::player).toList(),
            changes.joined(),
            changes.left(),
            ChangeCautions.of(changes),
            changes.overlap.isUnpaired()));
  }

  private static Player player(Changes.Change change) {
    PairJson test = PairJson.of(change.test());
    return new Player(
        change.name(),
        number(change.before()),
        number(change.now()),
        test.difference(),
        test.low(),
        test.high(),
        test.p(),
        test.significant(),
        change.code().word(),
        change.settings().word(),
        change.otherPlayers().word());
  }
}
