package terrarium.tournament.plan;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * One of the players that a file lists: a player, or a map with {@code player} and what else is
 * said of it.
 *
 * @param name empty to name it after the player
 * @param files what stands in for the player's folder, unless it is empty
 */
record PlayerEntry(String name, YamlNode player, List<Path> files, SettingLists settings) {
  private static final List<String> KEYS = List.of("player", "files", "settings");

  static PlayerEntry read(String name, YamlNode entry, Path base) {
    if (!name.matches("[\\p{L}\\p{N}_-]*")) {
      throw entry.error("a name has only letters, digits, _ and -, unlike '" + name + "'");
    }
    if (!entry.isMap()) {
      return new PlayerEntry(name, entry, List.of(), SettingLists.NONE);
    }
    Map<String, YamlNode> parts = new HashMap<>();
    for (Map.Entry<YamlNode, YamlNode> member : entry.members()) {
      YamlNode key = member.getKey();
      if (!KEYS.contains(key.word()) || parts.put(key.word(), member.getValue()) != null) {
        throw key.error(
            "'"
                + key.text()
                + "' cannot stand here; a player's keys are "
                + String.join(", ", KEYS)
                + ", once each");
      }
    }
    YamlNode player = parts.get("player");
    if (player == null) {
      throw entry.error(
          name + " needs 'player:', as in '" + name + ": {player: bot.jar, files: [data]}'");
    }
    List<Path> files =
        Stream.ofNullable(parts.get("files"))
            .flatMap(list -> list.items().stream())
            .flatMap(pattern -> Globs.expand(base, pattern).stream())
            .map(base::resolve)
            .toList();
    YamlNode settings = parts.get("settings");
    return new PlayerEntry(
        name, player, files, settings == null ? SettingLists.NONE : SettingLists.read(settings));
  }
}
