package terrarium.rerun;

import java.io.File;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import terrarium.game.Game;
import terrarium.game.Parameter;
import terrarium.game.Rng;
import terrarium.game.Settings;

/**
 * A game's parameters as a user types them, where a number may be a range, {@code 10..50}, and any
 * value a list, {@code 10,50}. Each seed draws its own from those.
 */
public final class ParameterRanges {
  /** The ends are in the parameter's stored units. */
  record Range(Parameter parameter, int low, int high) {}

  private final Game<?, ?> game;
  private final Map<String, String> typed;
  private final int playersListed;
  private final List<Range> ranges = new ArrayList<>();
  private final Map<Parameter, List<String>> lists = new LinkedHashMap<>();

  /** Checks every end and listed value. */
  public ParameterRanges(Game<?, ?> game, Map<String, String> typed, int playersListed) {
    this.game = game;
    this.typed = typed;
    this.playersListed = playersListed;
    for (Parameter parameter : game.parameters()) {
      String text = typed.getOrDefault(parameter.name(), "");
      String[] ends = text.split("\\.\\.", 2);
      if (text.contains(",") && !new File(text).exists()) {
        List<String> values = Stream.of(text.split(",")).map(String::strip).toList();
        values.forEach(value -> Settings.parse(game, Map.of(parameter.name(), value), 1));
        if (!values.isEmpty()) {
          lists.put(parameter, values);
        }
      } else if (parameter.type() == Parameter.Type.NUMBER && ends.length == 2) {
        int one = parameter.parse(ends[0].strip());
        int other = parameter.parse(ends[1].strip());
        ranges.add(new Range(parameter, Math.min(one, other), Math.max(one, other)));
      }
    }
    drawnBy(0);
  }

  /** Seeds take turns through the combinations of listed values, so that all get as many. */
  public Settings drawnBy(long seed) {
    Map<String, String> values = new HashMap<>(typed);
    Rng random = new Rng(seed);
    for (Range range : ranges) {
      int value =
          range.low()
              + (int) Math.floorMod(random.nextLong(), range.high() - (long) range.low() + 1);
      values.put(range.parameter().name(), range.parameter().format(value));
    }
    long turn = seed;
    for (Map.Entry<Parameter, List<String>> list : lists.entrySet()) {
      values.put(
          list.getKey().name(), list.getValue().get(Math.floorMod(turn, list.getValue().size())));
      turn = Math.floorDiv(turn, list.getValue().size());
    }
    return Settings.parse(game, values, playersListed);
  }

  /** How many seeds it takes to go once through the listed values. */
  public long combinations() {
    return lists.values().stream().mapToLong(List::size).reduce(1, (a, b) -> a * b);
  }

  List<Range> ranges() {
    return ranges;
  }

  boolean wasGiven(Parameter parameter) {
    return typed.containsKey(parameter.name());
  }
}
