package terrarium.analysis.pictures;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import terrarium.analysis.PlayerStats;

/**
 * Each player's mean at each value of each parameter that varies, over all the other parameters.
 */
final class ScoresByParameter {
  private ScoresByParameter() {}

  static Object of(Results results) {
    Map<String, Map<String, List<Integer>>> settings = new LinkedHashMap<>();
    for (int setting = 0; setting < results.plan.settings().size(); setting++) {
      for (Map.Entry<String, String> parameter : results.plan.distinctionOf(setting).entrySet()) {
        settings
            .computeIfAbsent(parameter.getKey(), unseen -> new LinkedHashMap<>())
            .computeIfAbsent(parameter.getValue(), unseen -> new ArrayList<>())
            .add(setting);
      }
    }
    return settings.entrySet().stream()
        .map(parameter -> parameter(results, parameter.getKey(), parameter.getValue()))
        .toList();
  }

  private static Object parameter(
      Results results, String name, Map<String, List<Integer>> settingsByValue) {
    List<Object> points = new ArrayList<>();
    settingsByValue.forEach(
        (value, settings) -> {
          for (PlayerStats player : results.standingsIn(settings).players()) {
            points.add(
                new JsonObject()
                    .with("value", value)
                    .with("player", player.name())
                    .with("games", player.games())
                    .withEstimate("mean", player.estimate())
                    .build());
          }
        });
    return new JsonObject().with("parameter", name).with("points", points).build();
  }
}
