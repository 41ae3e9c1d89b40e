package terrarium.experiment;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonIgnore;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import terrarium.export.TextTable;

/** The mean gain of what a search tried in each part of one setting's range. */
record GainChart(String key, List<Part> parts) {
  private static final int WIDTH = 30;

  /** The gain is null if nothing there was tried. */
  record Part(String values, int tried, @Nullable Double gain, @JsonIgnore boolean holdsBest) {}

  static GainChart of(SettingRange range, Tuning.Result result) {
    Map<Integer, DoubleSummaryStatistics> gains =
        result.tried().stream()
            .collect(
                Collectors.groupingBy(
                    tried -> partOf(range, tried.settings()),
                    Collectors.summarizingDouble(Tuning.Tried::gain)));
    List<String> labels = range.parts();
    return new GainChart(
        range.key(),
        IntStream.range(0, labels.size())
            .mapToObj(
                index -> {
                  DoubleSummaryStatistics own = gains.get(index);
                  return new Part(
                      labels.get(index),
                      own == null ? 0 : (int) own.getCount(),
                      own == null ? null : own.getAverage(),
                      index == partOf(range, result.best()));
                })
            .toList());
  }

  private static int partOf(SettingRange range, Map<String, String> settings) {
    return range.partOf(requireNonNull(settings.get(range.key())));
  }

  /** A bar for each part, to the left or right of a line that stands for the defaults. */
  List<String> lines() {
    DoubleSummaryStatistics all =
        parts.stream()
            .mapToDouble(part -> Objects.requireNonNullElse(part.gain(), 0.0))
            .summaryStatistics();
    double least = Math.min(0, all.getMin());
    double scale = WIDTH / Math.max(Double.MIN_NORMAL * WIDTH, Math.max(0, all.getMax()) - least);
    int zero = (int) Math.round(-least * scale);
    TextTable table = new TextTable().add(key, "tried", "gain");
    for (Part part : parts) {
      Double gain = part.gain();
      int length = gain == null ? 0 : (int) Math.round(Math.abs(gain) * scale);
      int left = gain != null && gain < 0 ? length : 0;
      table.add(
          part.values(),
          String.valueOf(part.tried()),
          gain == null ? "" : String.format(Locale.ROOT, "%+.2f", gain),
          " ".repeat(zero - left) + "#".repeat(left) + "|" + "#".repeat(length - left),
          part.holdsBest() ? "<- chosen" : "");
    }
    return table.lines();
  }
}
