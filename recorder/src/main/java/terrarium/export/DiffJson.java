package terrarium.export;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.util.List;
import org.jspecify.annotations.Nullable;
import terrarium.rerun.Difference;

/** The first difference between two replays, as {@code diff --json} prints it. */
public record DiffJson(boolean same, @Nullable Integer tick, @JsonUnwrapped @Nullable Place place) {
  record Place(String entity, @Nullable String field, List<String> values) {}

  /** Of two folders. */
  public record Folders(boolean same, List<Listed> replays) {}

  record Listed(String name, String status, @JsonUnwrapped DiffJson difference) {}

  public static DiffJson of(ReplayChange change) {
    Difference found = change.difference();
    if (found == null) {
      return new DiffJson(change.isSame(), null, null);
    }
    String field = found.field().isEmpty() ? null : found.field();
    return new DiffJson(
        false,
        found.tick(),
        new Place(found.entity(), field, List.of(found.first(), found.second())));
  }

  public static Folders of(List<ReplayChange> changes) {
    return new Folders(
        changes.stream().allMatch(ReplayChange::isSame),
        changes.stream()
            .map(change -> new Listed(change.name(), change.status(), of(change)))
            .toList());
  }
}
