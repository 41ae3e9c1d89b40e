package terrarium.experiment;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import terrarium.analysis.logs.ReplayLog;
import terrarium.replay.Outcome;
import terrarium.replay.Replay;

/** The faults that the new player has on seeds where the old one has none of that cause. */
public final class NewFaults {
  /** Stands for the cause when a match took its worker down, and left no replay. */
  public static final String LOST = "lost_match";

  /**
   * One cause, with its first case.
   *
   * @param seeds on how many seeds it is new
   */
  public record Fault(String cause, int seeds, ExperimentMatch example, int tick, String message) {}

  private final Map<String, Fault> byCause = new TreeMap<>();

  void add(MatchPair pair) {
    Map<String, Fault> found = faultsOf(pair, Pairing.NEW);
    if (!found.isEmpty()) {
      Set<String> known = faultsOf(pair, Pairing.OLD).keySet();
      found.forEach(
          (key, fault) -> {
            if (!known.contains(key)) {
              byCause.merge(
                  key,
                  fault,
                  (first, next) ->
                      new Fault(
                          first.cause(),
                          first.seeds() + 1,
                          first.example(),
                          first.tick(),
                          first.message()));
            }
          });
    }
  }

  /** Any fault that the old player had in a pair. */
  static Optional<Fault> ofTheOld(MatchPair pair) {
    return new TreeMap<>(faultsOf(pair, Pairing.OLD)).values().stream().findFirst();
  }

  /** By cause, and for an exception by its type too: the line numbers of two versions differ. */
  private static Map<String, Fault> faultsOf(MatchPair pair, int player) {
    Map<String, Fault> faults = new HashMap<>();
    pair.matchesOf(player)
        .forEach(
            match -> {
              Outcome outcome = match.outcome();
              if (outcome == null) {
                faults.putIfAbsent(LOST, new Fault(LOST, 1, match, 0, match.loss()));
              } else if (outcome.faults() > 0) {
                try (Replay replay = Replay.open(match.replay())) {
                  ReplayLog.faultsOf(
                      replay,
                      entry -> {
                        if (match.order().players().get(entry.seat()).player() == player) {
                          String cause = String.valueOf(entry.cause());
                          String message = Objects.toString(entry.text(), "");
                          // The log's quota may have dropped the message of a fault that has been
                          // seen.
                          if (!message.isEmpty()
                              || faults.values().stream()
                                  .noneMatch(seen -> seen.cause().equals(cause))) {
                            faults.putIfAbsent(
                                cause + typeIn(message),
                                new Fault(cause, 1, match, entry.tick(), message));
                          }
                        }
                      });
                }
              }
            });
    return faults;
  }

  private static String typeIn(String message) {
    Matcher type = Pattern.compile("\\b\\w{1,80}(Exception|Error)\\b").matcher(message);
    return type.find() ? " " + type.group() : "";
  }

  /** On how many seeds only the new player failed to start. */
  int failedStarts() {
    return byCause.values().stream()
        .filter(fault -> fault.cause().equals("failed_start"))
        .mapToInt(Fault::seeds)
        .max()
        .orElse(0);
  }

  public List<Fault> all() {
    return List.copyOf(byCause.values());
  }
}
