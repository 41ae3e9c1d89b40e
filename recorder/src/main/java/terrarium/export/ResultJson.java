package terrarium.export;

import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import terrarium.replay.Header;
import terrarium.replay.Outcome;
import terrarium.replay.Overview;

/** A match's result as the members of a JSON object. Scripts rely on these keys. */
public final class ResultJson {
  private ResultJson() {}

  /** Without an outcome, {@code ticks}, {@code scores} and {@code faults} are null. */
  public static Map<String, @Nullable Object> of(Overview overview, String replay) {
    Header header = overview.header();
    Outcome outcome = overview.outcome();
    Map<String, @Nullable Object> json = new LinkedHashMap<>();
    json.put("game", header.setup().game());
    json.put("seed", header.setup().seed());
    json.put("ticks", outcome == null ? null : outcome.lastTick());
    json.put("scores", outcome == null ? null : outcome.scores());
    json.put("faults", outcome == null ? null : outcome.faults());
    json.put("replay", replay);
    json.put("rulesVersion", header.setup().rulesVersion());
    json.put("parameters", header.setup().settings().values());
    json.put(
        "seats",
        IntStream.range(0, header.seats().size()).mapToObj(seat -> seat(overview, seat)).toList());
    json.put("thin", header.thin());
    json.put("unfinished", outcome == null || outcome.unfinished());
    json.put("violation", outcome == null ? null : outcome.violation());
    Header.Parent parent = header.parent();
    json.put(
        "parent",
        parent == null
            ? null
            : new TreeMap<>(
                Map.of("name", parent.name(), "sha256", parent.sha256(), "tick", parent.tick())));
    // Readers whose only number is a double round a long seed.
    json.put("seedText", Long.toString(header.setup().seed()));
    if (header.setup().secretSeed()) {
      json.put("secretSeed", true);
    }
    return json;
  }

  private static Map<String, @Nullable Object> seat(Overview overview, int number) {
    Header.SeatLabel label = overview.header().seats().get(number);
    Map<String, @Nullable Object> json = new LinkedHashMap<>();
    json.put("name", label.name());
    json.put("player", label.player());
    json.put("origin", label.origin().name().toLowerCase(Locale.ROOT));
    if (!label.settings().isEmpty()) {
      json.put("settings", label.settings());
    }
    if (overview.header().hiddenActions().contains(number)) {
      json.put("actionsHidden", true);
    }
    Outcome outcome = overview.outcome();
    if (outcome != null) {
      Outcome.SeatOutcome seat = outcome.seats().get(number);
      Outcome.FaultAt first = seat.firstFault();
      json.put("faults", seat.faults());
      json.put(
          "firstFault",
          first == null
              ? null
              : new TreeMap<>(Map.of("tick", first.tick(), "cause", first.cause())));
      json.put("refusals", seat.refusals());
    }
    return json;
  }
}
