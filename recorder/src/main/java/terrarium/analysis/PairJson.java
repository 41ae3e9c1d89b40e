package terrarium.analysis;

import static terrarium.export.Json.number;

import org.jspecify.annotations.Nullable;

/** A {@link PairDifference} in JSON. */
public record PairJson(
    String first,
    String second,
    @Nullable Double difference,
    @Nullable Double low,
    @Nullable Double high,
    double p,
    boolean significant) {
  public static PairJson of(PairDifference pair) {
    Estimate difference = pair.difference();
    return new PairJson(
        pair.first(),
        pair.second(),
        number(difference.mean()),
        number(difference.low()),
        number(difference.high()),
        pair.pValue(),
        pair.significant());
  }
}
