package terrarium.game;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import terrarium.world.Internal;

/**
 * A value for each of a game's parameters.
 *
 * @param values by parameter name, in the game's order; a file parameter's is the file's name
 * @param files the content of each file parameter that was given
 */
public record Settings(Map<String, String> values, Map<String, TextFile> files) {
  public Settings {
    values = Collections.unmodifiableMap(new LinkedHashMap<>(values));
    files = Collections.unmodifiableMap(new TreeMap<>(files));
  }

  /** Checks what a user typed, reads the files that it names, and fills in the defaults. */
  public static Settings parse(Game<?, ?> game, Map<String, String> typed, int playersListed) {
    Map<String, String> values = new LinkedHashMap<>(typed);
    Map<String, TextFile> files = new TreeMap<>();
    for (Parameter parameter : game.parameters()) {
      String value = typed.get(parameter.name());
      if (value != null && parameter.type() == Parameter.Type.FILE) {
        TextFile file = TextFile.read(Path.of(value));
        game.checkNewInput(file);
        files.put(parameter.name(), file);
        values.put(parameter.name(), Path.of(value).getFileName().toString());
      } else if (value == null && parameter.followsPlayers() && playersListed > 1) {
        values.put(parameter.name(), Integer.toString(playersListed));
      }
    }
    return new Settings(values, files).checkedFor(game);
  }

  /** These settings with every value checked and every default filled in. It reads no file. */
  public Settings checkedFor(Game<?, ?> game) {
    Map<String, String> checked = new LinkedHashMap<>();
    List<String> known = new ArrayList<>();
    for (Parameter parameter : game.parameters()) {
      known.add(parameter.name());
      String value = values.get(parameter.name());
      if (value != null) {
        checked.put(parameter.name(), parameter.normalise(value));
      } else if (!parameter.fallback().isEmpty()) {
        checked.put(parameter.name(), parameter.fallback());
      }
      if (parameter.isAddedLater()) {
        checked.remove(parameter.name(), parameter.fallback());
      }
    }
    for (String name : values.keySet()) {
      if (!known.contains(name)) {
        throw new InputException(
            game.name() + " has no parameter '" + name + "'; it has " + String.join(", ", known));
      }
    }
    return new Settings(checked, files);
  }

  /** The values, with the defaults of the parameters that the game added later. */
  @Internal
  public Map<String, String> valuesInFull(Game<?, ?> game) {
    Map<String, String> all = new LinkedHashMap<>(values);
    game.parameters().stream()
        .filter(this::has)
        .forEach(parameter -> all.putIfAbsent(parameter.name(), parameter.fallback()));
    return all;
  }

  public boolean has(Parameter parameter) {
    return values.containsKey(parameter.name())
        || (parameter.isAddedLater() && !parameter.fallback().isEmpty());
  }

  /** A number in its stored units. */
  public int number(Parameter parameter) {
    return parameter.parse(word(parameter));
  }

  public String word(Parameter parameter) {
    String value = values.get(parameter.name());
    return value == null && has(parameter)
        ? parameter.fallback()
        : requireNonNull(value, parameter.name());
  }

  public boolean isOn(Parameter parameter) {
    return Boolean.parseBoolean(word(parameter));
  }

  public Optional<TextFile> file(Parameter parameter) {
    return Optional.ofNullable(files.get(parameter.name()));
  }

  /** These settings with one value changed. */
  public Settings with(Parameter parameter, String value) {
    Map<String, String> changed = new LinkedHashMap<>(values);
    changed.put(parameter.name(), parameter.normalise(value));
    return new Settings(changed, files);
  }
}
