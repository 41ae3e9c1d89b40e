package terrarium.experiment;

import static java.util.stream.Collectors.joining;
import static terrarium.export.Json.number;

import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import terrarium.export.CommandText;
import terrarium.host.PlayerSpec;

/** What {@code tune} says. */
public final class TuningReport {
  /** The keys of {@code best} are the player's own, and each value is a number or a string. */
  private record Answer(
      Map<String, Object> best,
      @Nullable Double gain,
      @Nullable Double low,
      @Nullable Double high,
      int matches,
      boolean beatsDefaults,
      String set,
      List<GainChart> charts,
      List<ReportedFault> newFaults) {}

  private TuningReport() {}

  public static Report of(
      PlayerSpec tuned,
      List<SettingRange> ranges,
      Tuning.Result result,
      List<NewFaults.Fault> faults,
      KeptReplays kept)
      throws IOException {
    List<String> lines = new ArrayList<>();
    List<GainChart> charts = ranges.stream().map(range -> GainChart.of(range, result)).toList();
    for (GainChart chart : charts) {
      lines.addAll(chart.lines());
      lines.add("");
    }
    Map<String, String> all = new TreeMap<>(tuned.settings());
    all.putAll(result.best());
    String set =
        all.entrySet().stream()
            .map(
                value ->
                    "--set "
                        + CommandText.quote(
                            tuned.name() + "." + value.getKey() + "=" + value.getValue()))
            .collect(joining(" "));
    String gain =
        Report.text(result.gain())
            + " over the defaults, on "
            + result.freshSeeds()
            + " seeds that the search never saw";
    if (result.beatsDefaults()) {
      lines.add("The best settings gain " + gain + ":");
      lines.add("  " + set);
    } else {
      lines.add("Nothing that was tried beats the defaults, so keep them.");
      String chosen =
          result.best().entrySet().stream().map(Object::toString).collect(joining(", "));
      lines.add("The search chose " + chosen + ", which gains " + gain + ".");
    }

    List<ReportedFault> newFaults = ReportedFault.of(faults, kept, lines);
    Map<String, Object> best = new LinkedHashMap<>();
    result.best().forEach((key, value) -> best.put(key, numberOrText(value)));
    return new Report(
        lines,
        new Answer(
            best,
            number(result.gain().mean()),
            number(result.gain().low()),
            number(result.gain().high()),
            result.matches(),
            result.beatsDefaults(),
            result.beatsDefaults() ? set : "",
            charts,
            newFaults));
  }

  private static Object numberOrText(String value) {
    return value.matches("-?(0|[1-9]\\d*)(\\.\\d+)?") ? new BigDecimal(value) : value;
  }
}
