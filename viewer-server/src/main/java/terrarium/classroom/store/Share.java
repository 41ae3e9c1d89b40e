package terrarium.classroom.store;

import org.jspecify.annotations.Nullable;

/**
 * A replay that was uploaded for others.
 *
 * @param recipient null for the whole class
 */
public record Share(
    long id,
    String owner,
    @Nullable String recipient,
    long at,
    String title,
    boolean keepsNotes,
    State state,
    @Nullable Verdict verdict,
    @Nullable String report,
    long diskBytes) {
  /** What its check has found. */
  public enum State {
    CHECKING,
    SHARED,
    REFUSED
  }

  /** What {@code verify} made of the file as it was uploaded. */
  public enum Verdict {
    VERIFIED,
    FAILED,
    UNPROVEN
  }

  public boolean isVisibleTo(Account account) {
    return account.oversees(owner)
        || (state == State.SHARED && (recipient == null || recipient.equals(account.name())));
  }
}
