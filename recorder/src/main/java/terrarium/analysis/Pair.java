package terrarium.analysis;

/**
 * How much higher one player's mean is than another's. Significance allows for there being many
 * pairs.
 */
public record Pair(
    String first, String second, Estimate difference, double pValue, boolean significant) {}
