package terrarium.classroom.store;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The extensions that groups have in rounds, and the late versions that have been let in. */
public record Allowances(ClassDatabase database) {
  /** A later deadline for a group, from {@code class.yaml} or from the pages. */
  public record Extension(String round, String owner, boolean inFile, long deadline) {}

  public List<Extension> extensions() {
    return database.rows(Extension.class, "SELECT * FROM extensions");
  }

  /** By group. Of two, the later counts. */
  public Map<String, Long> extensionsIn(String round) {
    return database
        .rows(Extension.class, "SELECT * FROM extensions WHERE round = ?", round)
        .stream()
        .collect(Collectors.toMap(Extension::owner, Extension::deadline, Math::max));
  }

  public void add(Extension given) {
    database.change(
        "INSERT OR REPLACE INTO extensions VALUES (?, ?, ?, ?)",
        given.round(),
        given.owner(),
        given.inFile(),
        given.deadline());
  }

  public void remove(Extension given) {
    database.change(
        "DELETE FROM extensions WHERE round = ? AND owner = ? AND in_file = ?",
        given.round(),
        given.owner(),
        given.inFile());
  }

  /** By group. */
  public Map<String, Integer> letInto(String round) {
    return HandIns.byOwner(
        database.rows(
            HandIns.Version.class, "SELECT owner, version FROM let_in WHERE round = ?", round));
  }

  /** With null, the group has none let in any more. */
  public void letIn(String round, String owner, @Nullable Integer version) {
    if (version == null) {
      database.change("DELETE FROM let_in WHERE round = ? AND owner = ?", round, owner);
    } else {
      database.change("INSERT OR REPLACE INTO let_in VALUES (?, ?, ?)", round, owner, version);
    }
  }
}
