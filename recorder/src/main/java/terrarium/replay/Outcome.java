package terrarium.replay;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import terrarium.match.Violation;
import terrarium.replay.codec.EventCodec;
import terrarium.replay.container.Container;
import terrarium.replay.v1.Wire;
import terrarium.world.Schema;
import terrarium.world.Supported;

/**
 * How a match ended, as its replay's summary says.
 *
 * @param violation the broken invariant that stopped it, if any
 * @param unfinished whether the match went on past the last tick that was kept
 */
@Supported
public record Outcome(
    int lastTick, List<SeatOutcome> seats, @Nullable Violation violation, boolean unfinished) {

  /**
   * How one seat fared.
   *
   * @param refusals the number of refused actions for each reason that had any
   */
  public record SeatOutcome(
      @Nullable Integer score,
      int faults,
      @Nullable FaultAt firstFault,
      @Nullable FaultAt lastFault,
      Map<String, Long> refusals) {
    public long refused() {
      return refusals.values().stream().mapToLong(Long::longValue).sum();
    }
  }

  /** A fault. The cause is a label such as {@code hang}. */
  public record FaultAt(int tick, String cause) {}

  /** One for each seat; null where the game gave none. */
  public List<@Nullable Integer> scores() {
    List<@Nullable Integer> scores = new ArrayList<>();
    seats.forEach(seat -> scores.add(seat.score()));
    return scores;
  }

  public int faults() {
    return seats.stream().mapToInt(SeatOutcome::faults).sum();
  }

  static Outcome decode(Header header, Wire.Summary summary) {
    if (summary.getSeatsCount() != header.seats().size()
        || summary.getLastTick() < 0
        || summary.getLastTick() > Container.MAX_TICK) {
      throw new IllegalArgumentException("its summary does not fit its header");
    }
    List<String> reasons = header.schema().refusalReasons();
    List<SeatOutcome> seats = new ArrayList<>();
    for (Wire.SeatResult seat : summary.getSeatsList()) {
      Map<String, Long> refusals = new LinkedHashMap<>();
      for (int i = 0; i < Math.min(reasons.size(), seat.getRefusalsCount()); i++) {
        if (seat.getRefusals(i) != 0) {
          refusals.put(reasons.get(i), seat.getRefusals(i));
        }
      }

      seats.add(
          new SeatOutcome(
              seat.hasScore() ? seat.getScore() : null,
              seat.getFaults(),
              fault(header, seat.getFirstFault()),
              fault(header, seat.getLastFault()),
              refusals));
    }
    Wire.Violation broken = summary.getViolation();
    Violation violation =
        summary.hasViolation()
            ? new Violation(
                broken.getInvariant(), broken.getTick(), broken.getEntity(), broken.getMessage())
            : null;
    return new Outcome(
        summary.getLastTick(), List.copyOf(seats), violation, summary.getUnfinished());
  }

  private static @Nullable FaultAt fault(Header header, Wire.TimelineEvent stored) {
    return stored.hasEvent()
        ? new FaultAt(
            stored.getTick(),
            String.valueOf(
                EventCodec.decode(header.schema(), header.seats().size(), stored.getEvent())
                    .value(Schema.CAUSE)))
        : null;
  }
}
