package terrarium.host;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import terrarium.game.InputException;
import terrarium.match.Entrant;
import terrarium.player.SeatSettings;

/** The settings that were typed after {@code --set}, by the name of their seat. */
public final class SettingOverrides {
  public static final SettingOverrides NONE = new SettingOverrides(List.of());

  private final String option;
  private final Map<String, Map<String, String>> byName = new TreeMap<>();

  /** Reads words of the form {@code NAME.KEY=VALUE}. Of two for one key, the later stands. */
  public SettingOverrides(List<String> typed) {
    this("--set", typed);
  }

  /** Reads the words of another option of the same form. */
  public SettingOverrides(String option, List<String> typed) {
    this.option = option;
    Pattern form = Pattern.compile("([^.=]+)\\.([^=]+)=(.*)", Pattern.DOTALL);
    for (String word : typed) {
      Matcher parts = form.matcher(word);
      if (!parts.matches()) {
        throw new InputException(
            option + " takes NAME.KEY=VALUE, such as ann.hide=2, not '" + word + "'");
      }
      byName
          .computeIfAbsent(parts.group(1), name -> new TreeMap<>())
          .put(parts.group(2), parts.group(3));
    }
    byName.keySet().forEach(name -> over(name, Map.of()));
  }

  public Map<String, String> of(String name) {
    return byName.getOrDefault(name, Map.of());
  }

  /** A seat's earlier settings, with those that were typed for it in their place. */
  public Map<String, String> over(String name, Map<String, String> earlier) {
    Map<String, String> settings = new TreeMap<>(earlier);
    settings.putAll(of(name));
    Optional<String> problem = SeatSettings.problemWith(settings);
    if (problem.isPresent()) {
      throw new InputException("the settings of " + name + ": " + problem.get());
    }
    return settings;
  }

  /** Gives each entrant its own. */
  public List<Entrant> applyTo(List<Entrant> entrants) {
    requireAmong(entrants.stream().map(Entrant::name).toList());
    return entrants.stream()
        .map(entrant -> entrant.withSettings(over(entrant.name(), entrant.settings())))
        .toList();
  }

  /** Refuses a setting for any other name than these. */
  public void requireAmong(Collection<String> names) {
    for (String name : byName.keySet()) {
      if (!names.contains(name)) {
        throw new InputException(
            option
                + " names "
                + name
                + ", and no player is called that; choose from "
                + String.join(", ", new TreeSet<>(names)));
      }
    }
  }
}
