package terrarium.experiment;

import java.nio.file.Path;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import terrarium.play.MatchOrder;
import terrarium.replay.Outcome;

/**
 * One match of an experiment.
 *
 * @param outcome null if the match was lost
 * @param loss why it was lost; otherwise empty
 */
public record ExperimentMatch(
    MatchOrder order, Path replay, @Nullable Outcome outcome, String loss) {
  /** The seats that hold this player. */
  IntStream seatsOf(int player) {
    return IntStream.range(0, order.players().size())
        .filter(seat -> order.players().get(seat).player() == player);
  }

  @Nullable Integer scoreOf(int seat) {
    return outcome == null ? null : outcome.seats().get(seat).score();
  }
}
