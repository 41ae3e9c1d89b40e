package terrarium.tournament.plan;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import terrarium.host.PlayerSpec;
import terrarium.host.SettingOverrides;
import terrarium.player.SeatSettings;

/** A player's {@code settings:} in a tournament file, in which a key may have a list of values. */
record SettingLists(Map<String, List<String>> values) {
  static final SettingLists NONE = new SettingLists(Map.of());

  static SettingLists read(YamlNode settings) {
    Map<String, List<String>> values = new LinkedHashMap<>();
    Map<String, String> checked = new HashMap<>();
    long combinations = 1;
    for (Map.Entry<YamlNode, YamlNode> member : settings.members()) {
      String key = member.getKey().text();
      Set<String> list = new LinkedHashSet<>();
      for (YamlNode item : member.getValue().items()) {
        checked.put(key, item.text());
        Optional<String> problem = SeatSettings.problemWith(checked);
        if (problem.isPresent() || !list.add(item.text())) {
          throw item.error(problem.orElse(key + " lists " + item.text() + " twice; remove one"));
        }
      }
      if (values.put(key, List.copyOf(list)) != null) {
        throw member
            .getKey()
            .error(key + " is given twice; to try both, write " + key + ": [1, 2]");
      }
      combinations *= list.size();
      if (combinations > PlayerList.MAX_PLAYERS) {
        throw member
            .getKey()
            .error("these lists pass the limit of " + PlayerList.MAX_PLAYERS + " players");
      }
    }
    return new SettingLists(values);
  }

  /**
   * One entrant for each combination of values, with the last key changing fastest. Names are
   * public and settings are not, so several are told apart by number.
   */
  List<PlayerSpec> entrants(String name, String player, SettingOverrides typed) {
    List<Map<String, String>> combinations = List.of(Map.of());
    for (Map.Entry<String, List<String>> key : values.entrySet()) {
      List<Map<String, String>> longer = new ArrayList<>();
      for (Map<String, String> earlier : combinations) {
        for (String value : key.getValue()) {
          Map<String, String> settings = new HashMap<>(earlier);
          settings.put(key.getKey(), value);
          longer.add(settings);
        }
      }
      combinations = longer;
    }
    List<Map<String, String>> all =
        combinations.stream().map(settings -> typed.over(name, settings)).distinct().toList();
    return IntStream.range(0, all.size())
        .mapToObj(
            i -> new PlayerSpec(all.size() == 1 ? name : name + "-" + (i + 1), player, all.get(i)))
        .toList();
  }
}
