package terrarium.classroom.work;

import io.javalin.http.ContentTooLargeResponse;
import java.util.ArrayDeque;
import java.util.Deque;
import terrarium.classroom.Limits;
import terrarium.classroom.store.ClassDatabase;
import terrarium.classroom.store.Practice;
import terrarium.classroom.store.Practices;

/** Keeps a group within its disk. Its oldest practice matches go before anything is refused. */
record DiskQuota(ClassResources resources) {
  /** Refuses if so many more bytes do not fit. */
  void requireRoom(String owner, long bytes) {
    if (!makeRoom(owner, bytes, 0)) {
      throw new ContentTooLargeResponse(
          "This passes your limit of "
              + resources.file().get().diskBytes() / Limits.MIB
              + " MiB of disk. Delete a shared replay, or ask the instructor to raise 'disk' in class.yaml.");
    }
  }

  /** Makes up for a match that has just been played, which itself stays. */
  void trim(String owner) {
    makeRoom(owner, 0, 1);
  }

  private boolean makeRoom(String owner, long bytes, int matchesSpared) {
    long limit = resources.file().get().diskBytes();
    ClassDatabase database = resources.database();
    return database.resultOfOneStep(
        () -> {
          Practices practices = new Practices(database);
          Deque<Practice> kept = new ArrayDeque<>(practices.over(owner));
          long excess = database.diskBytesOf(owner) + bytes - limit;
          if (matchesSpared == 0 && excess > kept.stream().mapToLong(Practice::diskBytes).sum()) {
            return false;
          }
          while (kept.size() > Limits.PRACTICE_KEPT
              || (excess > 0 && kept.size() > matchesSpared)) {
            Practice oldest = kept.remove();
            practices.remove(oldest.id());
            resources.folder().practice(oldest.id()).toFile().delete();
            excess -= oldest.diskBytes();
          }
          return excess <= 0;
        });
  }
}
