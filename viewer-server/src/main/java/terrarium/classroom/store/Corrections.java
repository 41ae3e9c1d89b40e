package terrarium.classroom.store;

import java.util.List;
import org.jspecify.annotations.Nullable;
import terrarium.classroom.Names;

/** The record of every exception that was made. Add to it in the step that makes one. */
public record Corrections(ClassDatabase database) {
  /**
   * What was done.
   *
   * @param round null if it is about none
   * @param owner the group that it concerns; null for all
   */
  public record Correction(
      long at, String author, @Nullable String round, @Nullable String owner, String text) {}

  public void add(String author, @Nullable String round, @Nullable String owner, String text) {
    database.change(
        "INSERT INTO corrections VALUES (?, ?, ?, ?, ?)",
        System.currentTimeMillis(),
        author,
        round,
        owner,
        text);
  }

  /** The instructor's. */
  public void add(@Nullable String round, @Nullable String owner, String text) {
    add(Names.INSTRUCTOR, round, owner, text);
  }

  /** The newest first. */
  public List<Correction> visibleTo(Account account) {
    return database.rows(
        Correction.class,
        "SELECT * FROM corrections WHERE ? OR owner IS NULL OR owner = ? ORDER BY rowid DESC",
        account.isInstructor(),
        account.name());
  }
}
