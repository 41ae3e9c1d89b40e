package terrarium.classroom.store;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;

/** The rounds that have been frozen, and the versions that play in them. */
public record Rounds(ClassDatabase database) {
  /** A round that is frozen again keeps its seeds, and so its unchanged matches. */
  public void beginFreezing(String name, long cutoff) {
    database.change(
        """
        INSERT INTO rounds VALUES (?, 'FREEZING', ?, ?, false, 0, 0, '')
        ON CONFLICT (name) DO UPDATE SET state = 'FREEZING', cutoff = excluded.cutoff,
          frozen = false, matches = 0, played = 0, messages = ''""",
        name,
        Accounts.newSecret(),
        cutoff);
  }

  public void finishFreezing(String name, Map<String, Integer> versions) {
    database.inOneStep(
        () -> {
          database.change("DELETE FROM entries WHERE round = ?", name);
          versions.forEach(
              (owner, version) ->
                  database.change("INSERT INTO entries VALUES (?, ?, ?)", name, owner, version));
          database.change("UPDATE rounds SET frozen = true WHERE name = ?", name);
        });
  }

  public void setState(String name, Round.State state) {
    database.change("UPDATE rounds SET state = ? WHERE name = ?", state, name);
  }

  public void setProgress(String name, long matches, long played, List<String> messages) {
    database.change(
        "UPDATE rounds SET matches = ?, played = ?, messages = ? WHERE name = ?",
        matches,
        played,
        String.join("\n", messages),
        name);
  }

  /** The groups have seen its seeds, so it gets new ones if it is ever frozen again. */
  public void unpublish(String name) {
    database.change(
        "UPDATE rounds SET state = 'FINISHED', secret = ? WHERE name = ?",
        Accounts.newSecret(),
        name);
  }

  public Optional<Round> find(String name) {
    return database.rows(Round.class, "SELECT * FROM rounds WHERE name = ?", name).stream()
        .findFirst();
  }

  public List<Round> all() {
    return database.rows(Round.class, "SELECT * FROM rounds ORDER BY rowid");
  }

  /** By group, the version that plays in a frozen round. */
  public SortedMap<String, Integer> versionsIn(String name) {
    return HandIns.byOwner(
        database.rows(
            HandIns.Version.class, "SELECT owner, version FROM entries WHERE round = ?", name));
  }
}
