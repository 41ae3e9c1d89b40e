package terrarium.classroom.api;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A class, as one caller may see it.
 *
 * @param now the server's time
 * @param you the caller's name
 * @param problem for the instructor: the mistakes in class.yaml, while the last good one is in
 *     force
 * @param builtIns the names of the built-in players
 */
public record ClassAnswer(
    String title,
    String game,
    Instant now,
    String you,
    boolean instructor,
    @Nullable String problem,
    List<Group> groups,
    List<String> builtIns,
    List<Setting> practice,
    Sizes limits,
    List<RoundAnswer> rounds) {
  /** A group, and its active version. */
  public record Group(String name, @Nullable Integer active) {}

  /** A setting to practise on. */
  public record Setting(Map<String, String> parameters, int mostPlayers) {}

  /** What the caller may upload and keep, and what it keeps now. */
  public record Sizes(long handInBytes, long replayBytes, long diskBytes, long usedBytes) {}

  /** The last round that has closed, if it did so without this hand-in. */
  public Optional<RoundAnswer> roundMissedBy(HandInAnswer handIn) {
    return rounds.stream()
        .filter(
            round ->
                round.state() == RoundAnswer.State.CLOSED
                    || (round.state() != RoundAnswer.State.PUBLISHED
                        && Optional.ofNullable(round.entries().get(handIn.group()))
                            .map(EntryAnswer::late)
                            .isPresent()))
        .reduce((earlier, later) -> later)
        .filter(round -> round.versions().getOrDefault(handIn.group(), 0) != handIn.version());
  }
}
