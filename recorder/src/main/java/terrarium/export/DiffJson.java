package terrarium.export;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.util.List;
import org.jspecify.annotations.Nullable;
import terrarium.rerun.Difference;

/** The first difference between two replays, as {@code diff --json} prints it. */
public record DiffJson(boolean same, @Nullable Integer tick, @JsonUnwrapped @Nullable Place place) {
  public static final DiffJson SAME = new DiffJson(true, null, null);

  record Place(String entity, @Nullable String field, List<String> values) {}

  public static DiffJson of(Difference found) {
    String field = found.field().isEmpty() ? null : found.field();
    return new DiffJson(
        false,
        found.tick(),
        new Place(found.entity(), field, List.of(found.first(), found.second())));
  }
}
