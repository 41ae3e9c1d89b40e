package terrarium.analysis.pictures;

import static terrarium.export.Json.number;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import terrarium.analysis.Estimate;
import terrarium.analysis.PlayerStats;

/**
 * Each player's mean at each value of each parameter that varies, over all the other parameters.
 */
record ScoresByParameter(String parameter, List<Point> points) {
  record Point(
      String value,
      String player,
      int games,
      @Nullable Double mean,
      @Nullable Double low,
      @Nullable Double high) {}

  static List<ScoresByParameter> of(Results results) {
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

  private static ScoresByParameter parameter(
      Results results, String name, Map<String, List<Integer>> settingsByValue) {
    List<Point> points = new ArrayList<>();
    settingsByValue.forEach(
        (value, settings) -> {
          for (PlayerStats player : results.standingsIn(settings).players()) {
            Estimate score = player.estimate();
            points.add(
                new Point(
                    value,
                    player.name(),
                    player.games(),
                    number(score.mean()),
                    number(score.low()),
                    number(score.high())));
          }
        });
    return new ScoresByParameter(name, points);
  }
}
