package terrarium.classroom.api;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a freeze would do.
 *
 * @param changes for the groups whose version is not that of the last freeze
 * @param lines the same and more, as sentences
 */
public record PreviewAnswer(
    Map<String, Integer> versions,
    List<Change> changes,
    long matches,
    long toPlay,
    boolean newSeeds,
    List<String> lines) {
  /** A group's version before and after. */
  public record Change(String group, @Nullable Integer before, @Nullable Integer after) {}
}
