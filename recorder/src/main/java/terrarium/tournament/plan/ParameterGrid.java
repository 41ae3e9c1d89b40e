package terrarium.tournament.plan;

import static java.util.stream.Collectors.joining;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import terrarium.game.Game;
import terrarium.game.InputException;
import terrarium.game.Parameter;
import terrarium.game.Settings;
import terrarium.host.clock.TimeOverrides;

/** A tournament's parameters: every combination of the values on each axis. */
final class ParameterGrid {
  private static final int MAX_SETTINGS = 100_000;
  private static final Map<String, String> SWITCH_WORDS =
      Map.of("yes", "true", "on", "true", "no", "false", "off", "false");

  /** Each holds only the values that the file gave. */
  List<Settings> settings = List.of(new Settings(Map.of(), Map.of()));

  TimeOverrides time = TimeOverrides.NONE;
  private final Set<String> named = new HashSet<>();
  private final Game<?, ?> game;
  private final Path base;

  ParameterGrid(Game<?, ?> game, Path base) {
    this.game = game;
    this.base = base;
  }

  void read(YamlNode key, YamlNode values) {
    if (!named.add(key.word())) {
      throw key.error(key.word() + " is set twice; list its values once, as in [1, 2]");
    }
    switch (key.word()) {
      case "time-bank" -> time = time.or(new TimeOverrides(seconds(values), null, false));
      case "hang-after" -> time = time.or(new TimeOverrides(null, seconds(values), false));
      default -> cross(key, values);
    }
  }

  private static double seconds(YamlNode value) {
    if (!value.text().matches("\\d*\\.?\\d+") || Double.parseDouble(value.text()) == 0) {
      throw value.error("expected a number of seconds above 0");
    }
    return Double.parseDouble(value.text());
  }

  private void cross(YamlNode key, YamlNode values) {
    Parameter parameter =
        game.parameters().stream()
            .filter(known -> known.name().replace('_', '-').equalsIgnoreCase(key.word()))
            .findFirst()
            .orElseThrow(
                () ->
                    key.error(
                        game.name()
                            + " has no parameter '"
                            + key.text()
                            + "'; it has "
                            + game.parameters().stream()
                                .map(Parameter::name)
                                .collect(joining(", "))));
    List<Settings> axis =
        values.items().stream()
            .flatMap(
                value ->
                    texts(parameter, value).stream().map(text -> point(parameter, text, value)))
            .distinct()
            .toList();
    if (axis.isEmpty()) {
      throw values.error("this matches only folders; name the files in them");
    }
    if (axis.stream().map(Settings::values).distinct().count() < axis.size()) {
      throw values.error(
          "two of these files have the same name, by which results are told apart; rename one");
    }
    if ((long) settings.size() * axis.size() > MAX_SETTINGS) {
      throw values.error("this passes the limit of " + MAX_SETTINGS + " settings");
    }
    settings =
        settings.stream()
            .flatMap(
                old ->
                    axis.stream()
                        .map(
                            point ->
                                new Settings(
                                    union(old.values(), point.values()),
                                    union(old.files(), point.files()))))
            .toList();
  }

  private List<String> texts(Parameter parameter, YamlNode value) {
    if (parameter.type() == Parameter.Type.SWITCH) {
      return List.of(SWITCH_WORDS.getOrDefault(value.word(), value.word()));
    }
    return parameter.type() == Parameter.Type.FILE && Globs.isGlob(base, value.text())
        ? Globs.expand(base, value).stream()
            .filter(path -> Files.isRegularFile(base.resolve(path)))
            .toList()
        : List.of(value.text());
  }

  private Settings point(Parameter parameter, String text, YamlNode value) {
    try {
      Settings all =
          Settings.parse(
              game,
              Map.of(
                  parameter.name(),
                  parameter.type() == Parameter.Type.FILE ? base.resolve(text).toString() : text),
              1);
      return new Settings(Map.of(parameter.name(), all.word(parameter)), all.files());
    } catch (InputException e) {
      throw value.error(String.valueOf(e.getMessage()).replaceFirst("^--", ""));
    }
  }

  private static <T> Map<String, T> union(Map<String, T> first, Map<String, T> second) {
    Map<String, T> both = new LinkedHashMap<>(first);
    both.putAll(second);
    return both;
  }
}
