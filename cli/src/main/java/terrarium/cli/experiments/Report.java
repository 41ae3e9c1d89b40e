package terrarium.cli.experiments;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import terrarium.cli.Terminal;
import terrarium.experiment.GainEstimate;
import terrarium.experiment.NewFaults;

/** An experiment's result, as lines for people and as JSON. */
final class Report {
  private static final int MESSAGE_LINES = 6;

  private final List<String> lines = new ArrayList<>();
  private final Map<String, @Nullable Object> json = new LinkedHashMap<>();

  void line(String text) {
    lines.add(text);
  }

  void put(String key, @Nullable Object value) {
    json.put(key, value instanceof Double number && !Double.isFinite(number) ? null : value);
  }

  void put(String key, GainEstimate estimate) {
    put(key, estimate.mean());
    put("low", estimate.low());
    put("high", estimate.high());
  }

  static String number(double value) {
    return String.format(Locale.ROOT, "%.2f", value);
  }

  static String signed(double value) {
    return String.format(Locale.ROOT, "%+.2f", value + 0.0);
  }

  static String text(GainEstimate gain) {
    return signed(gain.mean())
        + (Double.isFinite(gain.low())
            ? " (95% interval " + signed(gain.low()) + " to " + signed(gain.high()) + ")"
            : " (too few matches for an interval)");
  }

  void faults(List<NewFaults.Fault> faults, KeptReplays kept) throws IOException {
    List<Map<String, @Nullable Object>> listed = new ArrayList<>();
    for (NewFaults.Fault fault : faults) {
      Path replay =
          fault.example().outcome() == null ? null : kept.keep(fault.example().replay(), "fault");
      line("");
      line(
          "New fault: "
              + fault.cause().replace('_', ' ')
              + ", in "
              + fault.seeds()
              + (fault.seeds() == 1 ? " pair" : " pairs")
              + " of matches, first on seed "
              + fault.example().order().setup().seed());
      fault
          .message()
          .lines()
          .limit(MESSAGE_LINES)
          .forEach(text -> line("    " + text.replace("\t", "  ")));
      if (replay != null) {
        line("  " + kept.viewCommand(List.of(replay), "--tick", String.valueOf(fault.tick())));
      }
      Map<String, @Nullable Object> entry = new LinkedHashMap<>();
      entry.put("cause", fault.cause());
      entry.put("pairs", fault.seeds());
      entry.put("replay", replay == null ? null : replay.toString());
      entry.put("tick", fault.tick());
      entry.put("message", fault.message());
      listed.add(entry);
    }
    put("newFaults", listed);
  }

  void print(Terminal terminal, boolean asJson) throws IOException {
    if (asJson) {
      terminal.printJson(json);
    } else {
      lines.forEach(terminal::print);
    }
  }
}
