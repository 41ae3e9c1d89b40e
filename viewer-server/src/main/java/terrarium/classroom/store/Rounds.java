package terrarium.classroom.store;

import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;

/** The rounds that have ever been frozen, and the entries of their last freeze. */
public record Rounds(ClassDatabase database) {
  /** It is open, unless it has been stored otherwise. */
  public Round named(String name) {
    return find(name).orElseGet(() -> Round.open(name));
  }

  public Optional<Round> find(String name) {
    return database.rows(Round.class, "SELECT * FROM rounds WHERE name = ?", name).stream()
        .findFirst();
  }

  public List<Round> all() {
    return database.rows(Round.class, "SELECT * FROM rounds ORDER BY rowid");
  }

  public void save(Round round) {
    database.change(
        """
        INSERT INTO rounds VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (name) DO UPDATE SET
          (state, secret, cutoff, frozen, matches, played, messages, takes_late, publications, seeds_seen_at) =
          (excluded.state, excluded.secret, excluded.cutoff, excluded.frozen, excluded.matches, excluded.played,
           excluded.messages, excluded.takes_late, excluded.publications, excluded.seeds_seen_at)""",
        round.name(),
        round.state(),
        round.secret(),
        round.cutoff(),
        round.frozen(),
        round.matches(),
        round.played(),
        round.messages(),
        round.takesLate(),
        round.publications(),
        round.seedsSeenAt());
  }

  public void saveEntries(String name, Collection<Entry> entries) {
    database.inOneStep(
        () -> {
          database.change("DELETE FROM entries WHERE round = ?", name);
          entries.forEach(
              entry ->
                  database.change(
                      "INSERT INTO entries VALUES (?, ?, ?, ?)",
                      name,
                      entry.owner(),
                      entry.version(),
                      entry.reason()));
        });
  }

  /** By group. */
  public SortedMap<String, Entry> entriesIn(String name) {
    SortedMap<String, Entry> entries = new TreeMap<>();
    database
        .rows(
            Entry.class,
            "SELECT owner, version, coalesce(reason, 'ON_TIME') AS reason FROM entries WHERE round = ?",
            name)
        .forEach(entry -> entries.put(entry.owner(), entry));
    return entries;
  }

  /** By group, the version that plays. */
  public SortedMap<String, Integer> versionsIn(String name) {
    return Entry.versionsOf(entriesIn(name).values());
  }

  /** Whether its entries are from a release that stored no reasons. */
  public boolean lacksReasons(String name) {
    return database.number("SELECT count(*) FROM entries WHERE round = ? AND reason IS NULL", name)
        > 0;
  }

  /** Whether any round has this version among its entries. */
  public boolean use(HandIn handIn) {
    return database.number(
            "SELECT count(*) FROM entries WHERE owner = ? AND version = ?",
            handIn.owner(),
            handIn.version())
        > 0;
  }
}
