package terrarium.analysis.logs;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** Counts the faults that are one bug of one player. */
public final class FaultGroups {
  /** Beyond this many, each player's further faults of one cause are one group. */
  private static final int MAX_GROUPS = 2000;

  private static final FaultSignature THE_REST = new FaultSignature("of further kinds", "");
  private static final FaultSignature NO_MESSAGE = new FaultSignature("", "");
  private static final int MAX_TRACE_CHARS = 20_000;

  /** A JVM may throw these with no message or trace, once a line has thrown them often. */
  private static final Pattern BARE =
      Pattern.compile(
          "java\\.lang\\.(NullPointer|ArrayIndexOutOfBounds|Arithmetic|ClassCast|ArrayStore)Exception");

  /**
   * Equal faults.
   *
   * @param kind the exception's class, or the message without its values; may be empty
   * @param place the player's file and line; may be empty
   * @param presumed how many of the count are only presumed to be from that place
   * @param example the first that has a message, or else the first
   */
  public record Group(
      String kind, String place, long count, long presumed, int replays, LogEntry example) {}

  private record Key(String name, String cause, FaultSignature signature) {
    Key anywhere() {
      return new Key(name, cause, new FaultSignature(signature.kind(), ""));
    }
  }

  private static final class Tally {
    final Set<Path> replays = new HashSet<>();
    long count = 1;
    long presumed;
    LogEntry example;

    Tally(LogEntry first) {
      example = first;
      replays.add(first.replay());
    }

    Tally add(Tally later) {
      count += later.count;
      replays.addAll(later.replays);
      example = example.text() == null && later.example.text() != null ? later.example : example;
      return this;
    }
  }

  private final Map<Key, Tally> tallies = new LinkedHashMap<>();

  void add(LogEntry fault) {
    String cause = String.valueOf(fault.cause());
    String text = fault.text();
    String trace =
        text == null ? null : text.substring(0, Math.min(text.length(), MAX_TRACE_CHARS));
    add(
        new Key(fault.name(), cause, trace == null ? NO_MESSAGE : FaultSignature.of(cause, trace)),
        new Tally(
            new LogEntry(
                fault.replay(),
                fault.tick(),
                fault.seat(),
                fault.name(),
                fault.type(),
                cause,
                trace)));
  }

  /** Adds the faults of later replays. */
  void addAll(FaultGroups later) {
    later.tallies.forEach(this::add);
  }

  private void add(Key key, Tally tally) {
    boolean fits = tallies.size() < MAX_GROUPS || tallies.containsKey(key);
    tallies.merge(fits ? key : new Key(key.name(), key.cause(), THE_REST), tally, Tally::add);
  }

  /** The most frequent first. */
  List<Group> groups() {
    placeBareExceptions();
    return tallies.entrySet().stream()
        .map(each -> group(each.getKey().signature(), each.getValue()))
        .sorted(Comparator.comparingLong(Group::count).reversed())
        .toList();
  }

  private static Group group(FaultSignature signature, Tally tally) {
    return new Group(
        signature.kind(),
        signature.place(),
        tally.count,
        tally.presumed,
        tally.replays.size(),
        tally.example);
  }

  /** They join their player's group of that exception, if it has exactly one. */
  private void placeBareExceptions() {
    Map<Key, List<Tally>> placed = new HashMap<>();
    tallies.forEach(
        (key, tally) -> {
          if (!key.signature().place().isEmpty()) {
            placed.computeIfAbsent(key.anywhere(), unseen -> new ArrayList<>()).add(tally);
          }
        });
    placed.forEach(
        (key, places) -> {
          Tally bare = tallies.get(key);
          if (bare != null
              && places.size() == 1
              && BARE.matcher(key.signature().kind()).matches()) {
            places.get(0).add(bare).presumed = bare.count;
            tallies.remove(key);
          }
        });
  }
}
