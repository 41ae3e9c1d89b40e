package terrarium.analysis.logs;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import terrarium.match.Notebook;
import terrarium.player.Note;
import terrarium.replay.Header;
import terrarium.replay.NoteSource;
import terrarium.replay.Outcome;
import terrarium.replay.Replay;
import terrarium.replay.StoredFaults;
import terrarium.replay.TickRange;
import terrarium.world.FaultCause;

/** One replay's notes and faults in order of tick. Nothing is played again. */
public final class ReplayLog {
  /** Notes are read for this many ticks at a time, which bounds their memory. */
  private static final int TICKS_AT_ONCE = 256;

  private final Replay replay;
  private final int[] seats;
  private final LogFilter filter;
  private final List<IntFunction<String>> holders;

  ReplayLog(Replay replay, int[] seats, LogFilter filter) {
    this.replay = replay;
    this.seats = seats;
    this.filter = filter;
    Header header = replay.header();
    holders = IntStream.range(0, header.seats().size()).mapToObj(header::holderByTick).toList();
  }

  /** Hands over every seat's faults. */
  public static void faultsOf(Replay replay, Consumer<LogEntry> reader) {
    int[] seats = IntStream.range(0, replay.header().seats().size()).toArray();
    new ReplayLog(
            replay, seats, new LogFilter(null, new TickRange(0, Integer.MAX_VALUE), null, true))
        .read(reader);
  }

  void read(Consumer<LogEntry> reader) {
    NoteSource notes = replay.notes();
    StoredFaults faults = replay.faults(ticksWithFaults());
    int end = filter.ticks().last();
    for (long through = -1; through < end; ) {
      // A cut file may hold notes of ticks that it has lost.
      through = through >= replay.lastTick() ? end : Math.min(end, through + TICKS_AT_ONCE);
      Map<Integer, List<StoredFaults.Entry>> bySeat =
          faults.take((int) through).stream()
              .collect(Collectors.groupingBy(StoredFaults.Entry::seat));
      List<LogEntry> entries = new ArrayList<>();
      for (int seat : seats) {
        addSeat(
            seat, notes.take(seat, (int) through), bySeat.getOrDefault(seat, List.of()), entries);
      }
      entries.stream()
          .filter(filter::passes)
          .sorted(Comparator.comparingInt(LogEntry::tick))
          .forEachOrdered(reader);
    }
  }

  /** The summary, if there is one, tells between which ticks to look. */
  private TickRange ticksWithFaults() {
    Outcome outcome = replay.outcome().orElse(null);
    if (outcome == null) {
      return filter.ticks();
    }
    IntSummaryStatistics ticks =
        IntStream.of(seats)
            .mapToObj(outcome.seats()::get)
            .flatMap(seat -> Stream.of(seat.firstFault(), seat.lastFault()))
            .filter(Objects::nonNull)
            .mapToInt(Outcome.FaultAt::tick)
            .summaryStatistics();
    return new TickRange(
        Math.max(ticks.getMin(), filter.ticks().first()),
        Math.min(ticks.getMax(), filter.ticks().last()));
  }

  /**
   * A fault is an event, which is public, and its message a note of that tick, which may be gone.
   */
  private void addSeat(
      int seat,
      List<Notebook.Entry> notes,
      List<StoredFaults.Entry> faults,
      List<LogEntry> entries) {
    Map<Integer, Deque<String>> causes = new TreeMap<>();
    faults.forEach(
        fault ->
            causes.computeIfAbsent(fault.tick(), tick -> new ArrayDeque<>()).add(fault.cause()));
    Map<Integer, Integer> messages = new HashMap<>();
    notes.stream()
        .filter(note -> note.note().type() == Note.Type.FAULT)
        .forEach(note -> messages.merge(note.tick(), 1, Integer::sum));
    for (Notebook.Entry note : notes) {
      Note.Type type = note.note().type();
      if (type == Note.Type.FAULT) {
        Deque<String> open = causes.getOrDefault(note.tick(), new ArrayDeque<>());
        boolean isLast = messages.merge(note.tick(), -1, Integer::sum) == 0;
        entries.add(entry(note.tick(), seat, type, takeCause(open, isLast), note.note().text()));
      } else if (!filter.faultsOnly() && (type == Note.Type.LOG || type == Note.Type.MARK)) {
        entries.add(entry(note.tick(), seat, type, null, note.note().text()));
      }
    }
    causes.forEach(
        (tick, left) ->
            left.forEach(cause -> entries.add(entry(tick, seat, Note.Type.FAULT, cause, null))));
  }

  /**
   * The quota drops a tick's later messages first, but never that of a fatal fault, which is last.
   */
  private static String takeCause(Deque<String> open, boolean isLastMessage) {
    if (open.isEmpty()) {
      return "unknown";
    }
    return isLastMessage && FaultCause.isFatal(open.getLast())
        ? open.removeLast()
        : open.removeFirst();
  }

  private LogEntry entry(
      int tick, int seat, Note.Type type, @Nullable String cause, @Nullable String text) {
    String holder = holders.get(seat).apply(tick);
    return new LogEntry(
        replay.path(),
        tick,
        seat,
        holder.isEmpty() ? "before the fork" : holder,
        type,
        cause,
        text);
  }
}
