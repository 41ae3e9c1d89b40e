package terrarium.rerun;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import terrarium.game.Games;
import terrarium.replay.CodeFilter;
import terrarium.replay.Outcome;
import terrarium.replay.Playback;
import terrarium.replay.Replay;

/**
 * Finds where two replays first differ. Names, notes, thinness and code that either hides are no
 * difference.
 */
public final class Diff {
  private Diff() {}

  public static Optional<Difference> between(Replay first, Replay second, Games games) {
    String firstGame = first.header().setup().game();
    String secondGame = second.header().setup().game();
    if (!firstGame.equals(secondGame)) {
      return Optional.of(new Difference(0, "the game", "", firstGame, secondGame));
    }
    Playback one = Rerun.playback(first, games);
    Playback other = Rerun.playback(second, games);
    Set<Integer> hidden = new HashSet<>(first.header().hiddenActions());
    hidden.addAll(second.header().hiddenActions());
    List<CodeFilter> filters =
        Stream.of(one, other)
            .filter(playback -> !hidden.isEmpty())
            .map(
                playback ->
                    new CodeFilter(playback.world(), hidden, games.find(firstGame).orElse(null)))
            .toList();
    WorldComparison comparison =
        filters.isEmpty()
            ? new WorldComparison(one.world(), other.world())
            : new WorldComparison(filters.get(0).shown(), filters.get(1).shown());
    while (true) {
      int oneTick = one.next() ? one.world().tick() : Integer.MAX_VALUE;
      int otherTick = other.next() ? other.world().tick() : Integer.MAX_VALUE;
      if (oneTick != otherTick) {
        int tick = Math.min(oneTick, otherTick);
        return Optional.of(
            new Difference(
                tick,
                "the whole tick",
                "",
                oneTick == tick ? "present" : "absent",
                otherTick == tick ? "present" : "absent"));
      }
      if (oneTick == Integer.MAX_VALUE) {
        return Optional.empty();
      }
      filters.forEach(CodeFilter::follow);
      Difference difference = comparison.difference();
      if (difference != null) {
        return Optional.of(difference);
      }
    }
  }

  /** How two endings differ, a phrase for each way. */
  public static List<String> ofOutcomes(Outcome first, Outcome second) {
    List<String> changes = new ArrayList<>();
    note(changes, "scores", first.scores(), second.scores());
    note(changes, "last tick", first.lastTick(), second.lastTick());
    note(changes, "faults", first.faults(), second.faults());
    return changes;
  }

  private static void note(List<String> changes, String what, Object first, Object second) {
    if (!first.equals(second)) {
      changes.add(what + " " + first + " -> " + second);
    }
  }
}
