package terrarium.classroom.store;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The replays that were uploaded for others. Their remarks are in the files. */
public record Shares(ClassDatabase database) {
  public Share add(
      String owner, @Nullable String recipient, String title, boolean keepsNotes, long bytes) {
    return database
        .rows(
            Share.class,
            "INSERT INTO shares VALUES (NULL, ?, ?, ?, ?, ?, 'CHECKING', NULL, NULL, ?) RETURNING *",
            owner,
            recipient,
            System.currentTimeMillis(),
            title,
            keepsNotes,
            bytes)
        .get(0);
  }

  /** Without a verdict, it is refused. */
  public void settle(long id, Share.@Nullable Verdict verdict, String report, long diskBytes) {
    database.change(
        "UPDATE shares SET state = ?, verdict = ?, report = ?, disk_bytes = ? WHERE id = ?",
        verdict == null ? Share.State.REFUSED : Share.State.SHARED,
        verdict,
        report,
        diskBytes,
        id);
  }

  public void remove(long id) {
    database.change("DELETE FROM shares WHERE id = ?", id);
  }

  public Optional<Share> find(long id, Account account) {
    return database.rows(Share.class, "SELECT * FROM shares WHERE id = ?", id).stream()
        .filter(share -> share.isVisibleTo(account))
        .findFirst();
  }

  public List<Share> visibleTo(Account account) {
    return database.rows(Share.class, "SELECT * FROM shares ORDER BY id DESC").stream()
        .filter(share -> share.isVisibleTo(account))
        .toList();
  }

  /** Oldest first. */
  public List<Share> unchecked() {
    return database.rows(Share.class, "SELECT * FROM shares WHERE state = 'CHECKING' ORDER BY id");
  }
}
