package terrarium.classroom.store;

import java.io.File;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import terrarium.classroom.ClassFolder;
import terrarium.host.PlayerSpec;

/**
 * One version of a group's player.
 *
 * @param name of the file that was sent
 * @param archive its path in the class's folder
 * @param entry the player's path in the archive; empty if it is the whole
 * @param settings as JSON
 * @param hasFiles false once it is withdrawn, unless a frozen round used it
 */
public record HandIn(
    String owner,
    int version,
    long at,
    String name,
    String archive,
    String entry,
    String settings,
    long bytes,
    long diskBytes,
    State state,
    @Nullable String report,
    boolean hasFiles) {
  /** What its check has found. */
  public enum State {
    CHECKING,
    ACCEPTED,
    REFUSED,
    WITHDRAWN
  }

  public Map<String, String> settingsMap() {
    return ClassDatabase.JSON.readerForMapOf(String.class).readValue(settings);
  }

  /** The player, with a path that starts from the class's folder. */
  public PlayerSpec player() {
    return new PlayerSpec(owner, entry.isEmpty() ? archive : archive + "/" + entry, settingsMap());
  }

  /** The player, with an absolute path. */
  public PlayerSpec playerIn(ClassFolder folder) {
    return new PlayerSpec(
        owner,
        folder.root() + File.separator + player().player().replace('/', File.separatorChar),
        settingsMap());
  }

  /** What a replay calls the player of a version. */
  public static String label(int version) {
    return "version " + version;
  }
}
