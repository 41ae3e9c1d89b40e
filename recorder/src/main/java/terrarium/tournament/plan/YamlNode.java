package terrarium.tournament.plan;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.api.lowlevel.Compose;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;
import org.snakeyaml.engine.v2.nodes.MappingNode;
import org.snakeyaml.engine.v2.nodes.Node;
import org.snakeyaml.engine.v2.nodes.ScalarNode;
import org.snakeyaml.engine.v2.nodes.SequenceNode;
import terrarium.game.InputException;
import terrarium.game.TextFile;

/** A part of a YAML file, which knows its line. Scalars stay as they were typed. */
public record YamlNode(String file, Node node) {

  public static YamlNode read(TextFile file) {
    try {
      return new YamlNode(
          file.name(),
          new Compose(LoadSettings.builder().build())
              .composeString(file.text())
              .orElseThrow(
                  () ->
                      InputException.at(
                          file.name(), 1, "the file is empty; it needs at least 'game:'")));
    } catch (MarkedYamlEngineException e) {
      throw TypedYaml.mistake(file, e);
    } catch (YamlEngineException | StackOverflowError e) {
      throw InputException.at(
          file.name(),
          1,
          "not valid YAML: " + Objects.toString(e.getMessage(), "it is nested too deeply"));
    }
  }

  public boolean isMap() {
    return node instanceof MappingNode;
  }

  boolean isList() {
    return node instanceof SequenceNode;
  }

  public String text() {
    if (!(node instanceof ScalarNode scalar) || scalar.getValue().isBlank()) {
      throw error("expected one value here");
    }
    return scalar.getValue().strip();
  }

  /** The text as a key or keyword: in lower case, with hyphens. */
  public String word() {
    return text().toLowerCase(Locale.ROOT).replaceFirst("^--", "").replaceAll("[_ ]", "-");
  }

  /** A list's items, or this alone. */
  public List<YamlNode> items() {
    if (!(node instanceof SequenceNode list)) {
      return List.of(this);
    }
    if (list.getValue().isEmpty()) {
      throw error("this list is empty");
    }
    return list.getValue().stream().map(item -> new YamlNode(file, item)).toList();
  }

  public List<Map.Entry<YamlNode, YamlNode>> members() {
    if (node instanceof ScalarNode scalar && scalar.getValue().isEmpty()) {
      return List.of();
    }
    if (!(node instanceof MappingNode map)) {
      throw error("expected lines of the form 'key: value', with a space after each colon");
    }
    return map.getValue().stream()
        .map(
            member ->
                Map.entry(
                    new YamlNode(file, member.getKeyNode()),
                    new YamlNode(file, member.getValueNode())))
        .toList();
  }

  public InputException error(String problem) {
    return InputException.at(
        file, node.getStartMark().map(mark -> mark.getLine() + 1).orElse(1), problem);
  }

  /** Maps, lists and text. Check its shape first, since a part of a YAML file may hold itself. */
  Object plain() {
    if (node instanceof ScalarNode scalar) {
      return scalar.getValue();
    }
    if (!isMap()) {
      return items().stream().map(YamlNode::plain).toList();
    }
    Map<String, Object> map = new LinkedHashMap<>();
    members().forEach(member -> map.put(member.getKey().text(), member.getValue().plain()));
    return map;
  }
}
