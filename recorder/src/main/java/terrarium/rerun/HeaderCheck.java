package terrarium.rerun;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import terrarium.game.Game;
import terrarium.game.InputException;
import terrarium.game.Parameter;
import terrarium.game.Settings;
import terrarium.world.EventKind;
import terrarium.world.Field;
import terrarium.world.Schema;
import terrarium.world.Series;

/** Compares what a header shows to people with what its game would have written. */
final class HeaderCheck {
  private HeaderCheck() {}

  /** The settings that a re-run uses, which must be those that a reader of the header sees. */
  static Settings settings(Settings stored, Game<?, ?> game) {
    Settings checked = stored.checkedFor(game);
    List<String> inputs = new ArrayList<>(stored.files().keySet());
    for (Parameter parameter : game.parameters()) {
      String name = parameter.name();
      String value = stored.values().get(name);
      if (value == null) {
        continue;
      }
      boolean hasText = parameter.type() == Parameter.Type.FILE && inputs.remove(name);
      if (!value.isEmpty() && value.equals(parameter.fallback())) {
        continue;
      }
      if (parameter.type() == Parameter.Type.FILE && !hasText) {
        throw new InputException(
            "it names " + value + " as its " + name + ", but does not hold that file");
      }
      if (!value.equals(checked.word(parameter))) {
        throw new InputException(
            "it spells "
                + name
                + " as '"
                + value
                + "', and not as '"
                + checked.word(parameter)
                + "'");
      }
    }
    if (!inputs.isEmpty()) {
      throw new InputException(
          "it holds a file for " + inputs.get(0) + ", and no such parameter names one");
    }
    return checked;
  }

  /** How two schemas that record the same values first differ in wording, timeline or charts. */
  static Optional<String> rewording(Schema file, Schema game) {
    List<String> stored = presentation(file, game);
    List<String> expected = presentation(game, file);
    return IntStream.range(0, Math.min(stored.size(), expected.size()))
        .filter(i -> !stored.get(i).equals(expected.get(i)))
        .mapToObj(i -> "the file has " + stored.get(i) + ", and the game has " + expected.get(i))
        .findFirst();
  }

  private static List<String> presentation(Schema schema, Schema other) {
    List<String> parts = new ArrayList<>();
    for (EventKind kind : schema.events()) {
      parts.add(kind.name() + " worded as '" + kind.text() + "'");
      parts.add(kind.name() + (kind.onTimeline() ? " on" : " off") + " the timeline");
    }
    for (Field field : schema.events().get(0).fields()) {
      parts.add(
          "a fault's %s with %s decimals, unit '%s' and target '%s'"
              .formatted(field.name(), field.decimals(), field.unit(), field.target()));
    }
    parts.add(
        schema.events().get(0).fields().get(0).labels().size() + " labels for a fault's seat");
    // Each release may add causes at the end.
    parts.add("the causes " + causesOf(schema).stream().limit(causesOf(other).size()).toList());
    parts.add(schema.series().size() + " charts");
    for (Series series : schema.series()) {
      parts.add(
          "the chart '%s' of %s '%s' '%s'"
              .formatted(
                  series.label(),
                  series.perEntity() ? "each" : "all",
                  series.kind(),
                  series.field()));
    }
    return parts;
  }

  private static List<String> causesOf(Schema schema) {
    return schema.events().get(0).fields().get(1).labels();
  }
}
