package terrarium.match;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentSkipListMap;

/** Finds the settings that no seat of their name has read, in any of some matches. */
public final class UnreadSettings {
  private final Map<String, Boolean> wasRead = new ConcurrentSkipListMap<>();

  /** Takes note of a match that has been played. */
  public void add(Match match) {
    for (int seat = 0; seat < match.entrants().size(); seat++) {
      Entrant entrant = match.entrants().get(seat);
      if (entrant.launcher() != null) {
        List<String> read = match.settingsRead(seat);
        entrant.settings().keySet().forEach(key -> add(entrant.name(), key, read.contains(key)));
      }
    }
  }

  /** Takes note of a player in a match that was played elsewhere, and left those {@link #names}. */
  public void add(String player, Set<String> keys, List<String> unread) {
    keys.forEach(key -> add(player, key, !unread.contains(player + "." + key)));
  }

  private void add(String player, String key, boolean read) {
    wasRead.merge(player + "." + key, read, Boolean::logicalOr);
  }

  /** Each as {@code NAME.KEY}. */
  public List<String> names() {
    return wasRead.entrySet().stream()
        .filter(setting -> !setting.getValue())
        .map(Map.Entry::getKey)
        .toList();
  }

  public List<String> warnings() {
    return names().stream()
        .map(
            name ->
                "the setting "
                    + name
                    + " was never read, so it had no effect; check its spelling against the player's")
        .toList();
  }
}
