package terrarium.classroom.store;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The practice matches that are waiting or kept. */
public record Practices(ClassDatabase database) {
  public Practice add(String owner, Practice.Request request) {
    return database
        .rows(
            Practice.class,
            "INSERT INTO practice VALUES (NULL, ?, ?, ?, 'QUEUED', NULL, 0) RETURNING *",
            owner,
            System.currentTimeMillis(),
            ClassDatabase.JSON.writeValueAsString(request))
        .get(0);
  }

  public void update(long id, Practice.State state, @Nullable String problem, long diskBytes) {
    database.change(
        "UPDATE practice SET state = ?, problem = ?, disk_bytes = ? WHERE id = ?",
        state,
        problem,
        diskBytes,
        id);
  }

  public void remove(long id) {
    database.change("DELETE FROM practice WHERE id = ?", id);
  }

  public Optional<Practice> find(long id, Account account) {
    return database.rows(Practice.class, "SELECT * FROM practice WHERE id = ?", id).stream()
        .filter(match -> account.oversees(match.owner()))
        .findFirst();
  }

  public List<Practice> visibleTo(Account account) {
    return database.rows(
        Practice.class,
        "SELECT * FROM practice WHERE ? OR owner = ? ORDER BY id DESC",
        account.isInstructor(),
        account.name());
  }

  /** A group's matches that are over, oldest first. */
  public List<Practice> over(String owner) {
    return database.rows(
        Practice.class,
        "SELECT * FROM practice WHERE owner = ? AND state IN ('FINISHED', 'FAILED') ORDER BY id",
        owner);
  }

  /** Queues again what a stopped server was playing, and returns all that wait, oldest first. */
  public List<Practice> requeue() {
    database.change("UPDATE practice SET state = 'QUEUED' WHERE state = 'PLAYING'");
    return database.rows(
        Practice.class, "SELECT * FROM practice WHERE state = 'QUEUED' ORDER BY id");
  }
}
