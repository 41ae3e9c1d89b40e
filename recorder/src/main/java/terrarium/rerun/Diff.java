package terrarium.rerun;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import terrarium.game.Games;
import terrarium.replay.Outcome;
import terrarium.replay.Playback;
import terrarium.replay.Replay;

/** Finds where two replays first differ. Names, notes and thinness are no difference. */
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
    WorldComparison comparison = new WorldComparison(one.world(), other.world());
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
