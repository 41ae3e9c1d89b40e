package terrarium.analysis;

import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The changes between two tournaments as a JSON object. Scripts rely on these keys. */
public final class ChangesJson {
  private ChangesJson() {}

  public static Map<String, Object> of(Changes changes) {
    Map<String, Object> json = new LinkedHashMap<>();
    json.put("sharedSettings", changes.overlap.settings().size());
    json.put("sharedSeeds", changes.overlap.seeds().size());
    json.put("players", changes.players.stream().map(ChangesJson::player).toList());
    json.put("new", changes.joined());
    json.put("left", changes.left());
    json.put("cautions", ChangeCautions.of(changes));
    return json;
  }

  private static Map<String, @Nullable Object> player(Changes.Change change) {
    Map<String, @Nullable Object> json = new LinkedHashMap<>();
    json.put("name", change.name());
    json.put("before", StandingsJson.number(change.before()));
    json.put("now", StandingsJson.number(change.now()));
    StandingsJson.put(json, "change", change.test().difference());
    json.put("p", change.test().pValue());
    json.put("significant", change.test().significant());
    json.put("code", change.code().word());
    json.put("settings", change.settings().word());
    json.put("company", change.otherPlayers().word());
    return json;
  }
}
