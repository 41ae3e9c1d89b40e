package terrarium.analysis.pictures;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.io.DataOutput;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import terrarium.analysis.PlayedMatch;
import terrarium.replay.Outcome;
import terrarium.replay.Replay;
import terrarium.replay.StoredFaults;
import terrarium.replay.TickRange;
import terrarium.world.Field;

/** Faults by player and public cause. Only replays whose summaries show faults are read. */
final class FaultCounts {
  private static final int LISTED = 200;

  record Answer(List<Bar> bars, List<UnreadMatches.Reason> unread) {}

  record Bar(String player, String cause, @JsonUnwrapped Bin.Totals totals) {}

  private record Source(int player, String cause) {}

  private final Map<Source, Bin> bins =
      new TreeMap<>(Comparator.comparingInt(Source::player).thenComparing(Source::cause));
  private final UnreadMatches unread = new UnreadMatches();

  private FaultCounts() {}

  static Answer of(Results results, ScanCache cache) {
    FaultCounts counts = new FaultCounts();
    cache.forEach(
        results.held.stream().filter(match -> match.outcome().faults() > 0).toList(),
        "faults",
        "",
        FaultCounts::scan,
        counts::add,
        (match, problem) -> counts.unread.add(problem));
    List<Bar> bars = new ArrayList<>();
    counts.bins.forEach(
        (source, bin) ->
            bars.add(new Bar(results.nameOf(source.player()), source.cause(), bin.totals())));
    return new Answer(bars, counts.unread.reasons());
  }

  /** A thin file stores its faults too, so no game is needed. */
  private static void scan(Replay replay, DataOutput out) throws IOException {
    int lastFault =
        replay.outcome().stream()
            .flatMap(outcome -> outcome.seats().stream())
            .map(Outcome.SeatOutcome::lastFault)
            .filter(Objects::nonNull)
            .mapToInt(Outcome.FaultAt::tick)
            .max()
            .orElse(0);
    Map<Integer, Map<String, Tally>> bySeat = new TreeMap<>();
    for (StoredFaults.Entry fault : replay.faults(new TickRange(0, lastFault)).take(lastFault)) {
      bySeat
          .computeIfAbsent(fault.seat(), unseen -> new TreeMap<>())
          .merge(fault.cause(), new Tally(1, fault.tick(), Field.NONE), Tally::plus);
    }
    for (Map.Entry<Integer, Map<String, Tally>> seat : bySeat.entrySet()) {
      for (Map.Entry<String, Tally> cause : seat.getValue().entrySet()) {
        out.writeInt(seat.getKey());
        StoredText.write(cause.getKey(), out);
        cause.getValue().write(out);
      }
    }
  }

  private synchronized void add(PlayedMatch match, ByteBuffer scan) {
    Map<Source, Tally> own = new HashMap<>();
    while (scan.hasRemaining()) {
      own.merge(
          new Source(match.playerIn(scan.getInt()), StoredText.read(scan)),
          Tally.read(scan),
          Tally::plus);
    }
    own.forEach(
        (source, tally) ->
            bins.computeIfAbsent(source, unseen -> new Bin(LISTED)).add(match.number(), tally));
  }
}
