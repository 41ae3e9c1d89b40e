package terrarium.classroom.store;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Every version that was handed in, and which was active when. */
public record HandIns(ClassDatabase database) {
  /** A group's version. */
  public record Version(String owner, int version) {}

  public int nextVersion(String owner) {
    return 1 + (int) database.number("SELECT count(*) FROM handins WHERE owner = ?", owner);
  }

  /** Records a hand-in as made now, and still to be checked. */
  public HandIn add(
      Version version,
      String name,
      String archive,
      String entry,
      Map<String, String> settings,
      long bytes) {
    database.change(
        "INSERT INTO handins VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, 'CHECKING', NULL, true)",
        version.owner(),
        version.version(),
        System.currentTimeMillis(),
        name,
        archive,
        entry,
        ClassDatabase.JSON.writeValueAsString(settings),
        bytes,
        bytes);
    return find(version.owner(), version.version()).orElseThrow();
  }

  /** An accepted version is active from when it was handed in, however long its check took. */
  public void settle(HandIn handIn, HandIn.State state, String report, long unpackedBytes) {
    database.inOneStep(
        () -> {
          database.change(
              "UPDATE handins SET state = ?, report = ?, disk_bytes = bytes + ? WHERE owner = ? AND version = ?",
              state,
              report,
              unpackedBytes,
              handIn.owner(),
              handIn.version());
          if (state == HandIn.State.ACCEPTED
              && database.number(
                      "SELECT count(*) FROM activations WHERE owner = ? AND version = ?",
                      handIn.owner(),
                      handIn.version())
                  == 0) {
            activate(handIn, handIn.at());
          }
        });
  }

  /** Has it wait for another check. It keeps its time. */
  public void unsettle(HandIn handIn) {
    database.change(
        "UPDATE handins SET state = 'CHECKING', report = NULL WHERE owner = ? AND version = ?",
        handIn.owner(),
        handIn.version());
  }

  /** Its report goes too, since that may quote it. */
  public void withdraw(HandIn handIn, boolean keepsFiles) {
    database.change(
        "UPDATE handins SET state = 'WITHDRAWN', report = NULL, has_files = ?, disk_bytes = bytes * ? WHERE owner = ? AND version = ?",
        keepsFiles,
        keepsFiles,
        handIn.owner(),
        handIn.version());
  }

  public HandInHistory historyOf(String owner) {
    return new HandInHistory(
        owner,
        database.rows(
            HandInHistory.Event.class,
            """
            SELECT version, state, handins.at AS received_at, activations.at AS activated_at
            FROM handins LEFT JOIN activations USING (owner, version)
            WHERE owner = ? ORDER BY activations.at DESC, version DESC""",
            owner));
  }

  public void activate(HandIn handIn, long at) {
    database.change(
        "INSERT INTO activations VALUES (?, ?, ?)", handIn.owner(), handIn.version(), at);
  }

  public Optional<HandIn> find(String owner, int version) {
    return database
        .rows(HandIn.class, "SELECT * FROM handins WHERE owner = ? AND version = ?", owner, version)
        .stream()
        .findFirst();
  }

  /** The hand-ins that these versions are, by group. */
  public Stream<HandIn> of(Map<String, Integer> versions) {
    return versions.entrySet().stream()
        .map(each -> find(each.getKey(), each.getValue()).orElseThrow());
  }

  public List<HandIn> visibleTo(Account account) {
    return database.rows(
        HandIn.class,
        "SELECT * FROM handins WHERE ? OR owner = ? ORDER BY rowid DESC",
        account.isInstructor(),
        account.name());
  }

  /** Oldest first. */
  public List<HandIn> unchecked() {
    return database.rows(
        HandIn.class, "SELECT * FROM handins WHERE state = 'CHECKING' ORDER BY rowid");
  }

  /** By group, the version that is active. */
  public SortedMap<String, Integer> active() {
    return byOwner(
        database.rows(
            Version.class,
            """
            SELECT * FROM (
              SELECT name AS owner,
                (SELECT version FROM activations JOIN handins USING (owner, version)
                 WHERE owner = accounts.name AND state = 'ACCEPTED'
                 ORDER BY activations.at DESC, version DESC LIMIT 1) AS version
              FROM accounts WHERE NOT removed)
            WHERE version IS NOT NULL"""));
  }

  static SortedMap<String, Integer> byOwner(List<Version> versions) {
    SortedMap<String, Integer> map = new TreeMap<>();
    versions.forEach(each -> map.put(each.owner(), each.version()));
    return map;
  }
}
