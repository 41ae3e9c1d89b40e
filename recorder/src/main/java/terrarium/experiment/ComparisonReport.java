package terrarium.experiment;

import static terrarium.export.Json.number;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What {@code compare} says. */
public final class ComparisonReport {
  private record Answer(
      String verdict,
      @Nullable Double difference,
      @Nullable Double low,
      @Nullable Double high,
      int matches,
      @Nullable Double margin,
      String measure,
      @Nullable Double oldMean,
      int pairsGained,
      int pairsLost,
      int pairsWithOldFaults,
      List<ReportedFault> newFaults,
      @Nullable Extreme gained,
      @Nullable Extreme lost) {}

  private record Extreme(
      double difference,
      @JsonProperty("new") String newer,
      @JsonProperty("old") String older,
      long seed) {}

  private ComparisonReport() {}

  /** The two players are named as the user typed them. */
  public static Report of(
      Comparison comparison, Pairing pairing, String older, String newer, KeptReplays kept)
      throws IOException {
    List<String> lines = new ArrayList<>();
    lines.add(verdictOn(comparison, older, newer));
    lines.add(
        "The new player gains "
            + Report.text(comparison.gain())
            + " on the old one's mean "
            + (pairing.countsPoints() ? "of " : "score of ")
            + Report.twoPlaces(comparison.oldMean())
            + (pairing.countsPoints() ? " points, where a win is 2" : "")
            + ", after "
            + comparison.matches()
            + " matches.");
    lines.add(
        "It did better in "
            + comparison.pairsGained()
            + " of the "
            + comparison.matches() / 2
            + " pairs, and worse in "
            + comparison.pairsLost()
            + ".");
    List<NewFaults.Fault> oldFaults = comparison.oldFaults();
    if (!oldFaults.isEmpty()) {
      lines.add(
          "The old player had a fault in "
              + oldFaults.size()
              + " of them, which may explain a gain: "
              + oldFaults.get(0).message().lines().findFirst().orElse(oldFaults.get(0).cause()));
    }
    List<ReportedFault> newFaults = ReportedFault.of(comparison.newFaults(), kept, lines);
    Extreme gained = keep(comparison.mostGained(), "gained", kept, lines);
    Extreme lost = keep(comparison.mostLost(), "lost", kept, lines);
    GainEstimate gain = comparison.gain();
    return new Report(
        lines,
        new Answer(
            comparison.verdict().name().toLowerCase(Locale.ROOT),
            number(gain.mean()),
            number(gain.low()),
            number(gain.high()),
            comparison.matches(),
            number(comparison.margin()),
            pairing.countsPoints() ? "points" : "score",
            number(comparison.oldMean()),
            comparison.pairsGained(),
            comparison.pairsLost(),
            oldFaults.size(),
            newFaults,
            gained,
            lost));
  }

  private static String verdictOn(Comparison comparison, String older, String newer) {
    String within = Report.twoPlaces(comparison.margin());
    String one = newer.equals(older) ? "the new " + newer : newer;
    String other = newer.equals(older) ? "the old one" : older;
    int fewest = 2 * SequentialTest.FEWEST_TO_AGREE;
    return switch (comparison.verdict()) {
      case BETTER -> "Better: " + one + " beats " + other + ".";
      case WORSE ->
          "Worse: "
              + one
              + (comparison.neverStarts()
                  ? " fails to start in every match."
                  : " falls behind " + other + ".");
      case SAME -> "Same: " + one + " is within " + within + " of " + other + ".";
      case UNDECIDED ->
          "Undecided: allow more --matches"
              + (comparison.matches() < fewest
                  ? "; it takes at least " + fewest + " to find two players the same."
                  : ", or a wider --margin than " + within + ".");
    };
  }

  private static @Nullable Extreme keep(
      Optional<MatchPair> extreme, String word, KeptReplays kept, List<String> lines)
      throws IOException {
    if (extreme.isEmpty()) {
      return null;
    }
    MatchPair pair = extreme.get();
    Path older = kept.keep(pair.withOld().replay(), word + "-old");
    Path newer = kept.keep(pair.withNew().replay(), word + "-new");
    lines.add("");
    lines.add(
        "It "
            + word
            + " most on seed "
            + pair.seed()
            + " ("
            + Report.signed(pair.gain())
            + "). To see both side by side:");
    lines.add("  " + kept.viewCommand(List.of(older, newer)));
    return new Extreme(pair.gain(), newer.toString(), older.toString(), pair.seed());
  }
}
